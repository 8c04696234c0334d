import type { SpecEdit } from '../../interview/ending/edits';
import { normalise, sameWords } from '../../interview/words';
import { HEADINGS, NOTHING } from '../headings';
import { outline, specBlocksOf } from './outline';
import { splitNote } from '../sources';

/** Records of the interview, and clarifications, which a rewritten spec carries over as they are. */
const RECORDS = [
  HEADINGS.metadata,
  HEADINGS.clarity,
  HEADINGS.clarifications,
  HEADINGS.convergence,
  HEADINGS.transcript,
];

type Line = Omit<SpecEdit, 'change'>;

function linesOf(markdown: string): Map<string, Line> {
  const lines = outline(specBlocksOf(markdown))
    .filter(({ title }) => !RECORDS.some((record) => sameWords(record, title)))
    .flatMap(({ title, entries }) =>
      entries.map((entry): Line => {
        // Ticking a box or renumbering the criteria is no edit.
        const { text, itemIds } = splitNote(entry.text.replace(/^(\[[ xX]\] )?(AC\d+[:.]? )?/, ''));
        const decision = /^D\d+\b/.exec(text) ?? [];
        return { section: title, text, itemIds: [...itemIds, ...decision] };
      }),
    )
    .filter(({ text }) => text !== NOTHING);
  return new Map(lines.map((line) => [normalise(`${line.section}\n${line.text}`), line]));
}

/** What the user changed by hand. A rewritten line is one removed and one added. */
export function findEdits(written: string, edited: string): SpecEdit[] {
  const before = linesOf(written);
  const after = linesOf(edited);
  const missing = (from: typeof before, other: typeof before): Line[] =>
    [...from].filter(([key]) => !other.has(key)).map(([, line]) => line);
  return [
    ...missing(after, before).map((line): SpecEdit => ({ ...line, change: 'added' })),
    ...missing(before, after).map((line): SpecEdit => ({ ...line, change: 'removed' })),
  ];
}
