import type { TracedLine } from '../interview/review/trace-line';

const SOURCE = String.raw`(?:D\d+|idea)(?: delegated| assumed)?`;
const NOTE = new RegExp(
  String.raw`\s*\((proposed|${SOURCE}(?:, ${SOURCE})*(?:; details proposed)?)\)$`,
);

/** Where a line comes from: "D1, D4 delegated", "D2; details proposed" or "proposed". */
export function formatSourceNote({ sources, proposed }: TracedLine): string {
  if (sources.length === 0) return 'proposed';
  const ids = sources.map(({ id, label }) => (label ? `${id} ${label}` : id)).join(', ');
  return proposed ? `${ids}; details proposed` : ids;
}

/** Takes the note off the end of a line that was read back. */
export function splitSourceNote(line: string): { text: string; note: string; itemIds: string[] } {
  const note = NOTE.exec(line)?.[1] ?? '';
  return { text: line.replace(NOTE, ''), note, itemIds: note.match(/D\d+/g) ?? [] };
}
