import { roleEntries } from '../parser/parse-entries';
import { indexSpec, type SpecDocument } from '../parser/spec-document';
import { CHECKBOX_PATTERN, CRITERION_ID_PATTERN, type SpecEntry } from '../parser/spec-entry';
import { withoutStrikeMarks } from '../parser/struck-text';
import { comparedLines, matchLines } from './match-lines';
import { applyEdits, type TextEdit } from './text-edits';

// Plans and reports cite a criterion by its id, so an id never moves to another criterion.

/** Zero for an entry without an id. */
export function criterionNumber({ head }: SpecEntry): number {
  const unboxed = withoutStrikeMarks(head.text).replace(CHECKBOX_PATTERN, '');
  return Number(CRITERION_ID_PATTERN.exec(unboxed)?.[1] ?? 0);
}

/** A struck-out criterion keeps its number too. */
export function highestCriterion(...documents: SpecDocument[]): number {
  return documents
    .flatMap((document) => roleEntries(document, 'criteria'))
    .reduce((most, entry) => Math.max(most, criterionNumber(entry)), 0);
}

/** A new rendering in which each criterion has its id from `base`, and each new one an id above `highest`. */
export function keepCriterionIds(base: SpecDocument, rendered: string, highest: number): string {
  const lines = comparedLines(indexSpec(rendered), 'criteria');
  const pairs = matchLines(lines, comparedLines(base, 'criteria'));
  let last = highest;
  const edits = lines
    .filter(({ entry }) => criterionNumber(entry) > 0)
    .map((line): TextEdit => {
      const { start, end } = line.entry.headSpan;
      const old = pairs.get(line);
      const number = (old && criterionNumber(old.entry)) || ++last;
      const isSame = number === criterionNumber(line.entry);
      const head = rendered.slice(start, end);
      return { start, end, insert: isSame ? head : head.replace(/\d+/, String(number)) };
    });
  return applyEdits(rendered, edits);
}
