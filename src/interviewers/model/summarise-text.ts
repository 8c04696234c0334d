import { truncate } from '../../common/text-helpers';

const LEFT_OUT = '[…]';

function importance(line: string, index: number): number {
  if (index === 0 || /^\s*#/.test(line)) return 0;
  return /^\s*([-*+]|\d+[.)])\s|\b(must|shall|never|only)\b/i.test(line) ? 1 : 2;
}

/**
 * The text's own lines that fit in `length` characters: headings, then lists and rules, then
 * prose. Nothing is reworded, so a quote from the summary is a quote from the text.
 */
export function summariseText(text: string, length: number): string {
  if (text.length <= length) return text;
  const lines = text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '')
    .map((line, index) => ({ text: truncate(line, length / 2), rank: importance(line, index) }));
  const kept = new Set<(typeof lines)[number]>();
  let left = length;
  for (const line of lines.toSorted((a, b) => a.rank - b.rank)) {
    const cost = line.text.length + LEFT_OUT.length + 2;
    if (cost > left) continue;
    kept.add(line);
    left -= cost;
  }
  return lines
    .map((line) => (kept.has(line) ? line.text : LEFT_OUT))
    .filter((line, index, all) => line !== LEFT_OUT || all[index - 1] !== LEFT_OUT)
    .join('\n');
}
