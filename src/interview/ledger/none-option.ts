import type { Question } from '../question-schema';
import { isChecklist, type Item } from './ledger-items';

/** Whole labels only: "Nothing is lost" and "No dependencies" are wishes like any other. */
const SAYS_NONE =
  /^(?:none(?: of (?:these|them|the above)| can wait)?|nothing(?: else)?|neither|no such rule|no, everything)\.?$/i;

/**
 * Where several options may be picked, the label of the one that rules out the others. In a
 * checklist that is the default, in whatever language.
 */
export function findNoneOption(question: Question, item?: Pick<Item, 'role'>): string | null {
  if (!question.multiple) return null;
  if (item && isChecklist(item)) return question.recommended;
  return question.options.find(({ label }) => SAYS_NONE.test(label))?.label ?? null;
}
