import type { SpecEdit } from '../../interview/review/apply-spec-edits';
import { normaliseText, isSameText } from '../../common/text-helpers';
import { SPEC_HEADINGS, EMPTY_SECTION_TEXT } from '../spec-headings';
import { buildOutline, parseSpecMarkdown } from './markdown-outline';
import { splitSourceNote } from '../source-notes';

/** Records of the interview, and clarifications, which a rewritten spec carries over as they are. */
const RECORDS = [
  SPEC_HEADINGS.metadata,
  SPEC_HEADINGS.clarity,
  SPEC_HEADINGS.clarifications,
  SPEC_HEADINGS.convergence,
  SPEC_HEADINGS.transcript,
];

type Line = Omit<SpecEdit, 'change'>;

function editableLines(markdown: string): Map<string, Line> {
  const lines = buildOutline(parseSpecMarkdown(markdown))
    .filter(({ title }) => !RECORDS.some((record) => isSameText(record, title)))
    .flatMap(({ title, entries }) =>
      entries.map((entry): Line => {
        // Ticking a box or renumbering the criteria is no edit.
        const { text, itemIds } = splitSourceNote(
          entry.text.replace(/^(\[[ xX]\] )?(AC\d+[:.]? )?/, ''),
        );
        const decision = /^D\d+\b/.exec(text) ?? [];
        return { section: title, text, itemIds: [...itemIds, ...decision] };
      }),
    )
    .filter(({ text }) => text !== EMPTY_SECTION_TEXT);
  return new Map(lines.map((line) => [normaliseText(`${line.section}\n${line.text}`), line]));
}

/** What the user changed by hand. A rewritten line is one removed and one added. */
export function findSpecEdits(written: string, edited: string): SpecEdit[] {
  const before = editableLines(written);
  const after = editableLines(edited);
  const missing = (from: typeof before, other: typeof before): Line[] =>
    [...from].filter(([key]) => !other.has(key)).map(([, line]) => line);
  return [
    ...missing(after, before).map((line): SpecEdit => ({ ...line, change: 'added' })),
    ...missing(before, after).map((line): SpecEdit => ({ ...line, change: 'removed' })),
  ];
}
