import { isSameText, truncate } from '../../common/text-helpers';
import type { EarlierDecision } from '../earlier-decision';
import { MAX_OPTIONS, type Question } from '../question-schema';
import { isUserDecided, type Item } from './ledger-items';

// A premise question asks whether the work should be done as asked at all: the code does it already,
// an earlier spec ruled it out, or the remedy may not serve the aim. It is asked before any detail.
// Some options have consequences in code, so code words them and never the interviewer.

const NO_SPEC = 'No spec is written.';
const ALL_I_NEEDED = { label: 'That was all I needed', consequence: NO_SPEC };
const NEED_NOTHING = { label: 'Then I need nothing', consequence: NO_SPEC };
export const REPLACE_EARLIER = {
  label: 'Replace the earlier decision',
  consequence: 'The new spec says that it supersedes it.',
};
export const KEEP_EARLIER = {
  label: 'Keep the earlier decision',
  consequence: 'The new work stays within it.',
};

type Labels = Pick<Item, 'role' | 'challenge' | 'raisedAfter'>;

export function isPremise({ role, challenge, raisedAfter }: Labels): boolean {
  return (
    role === 'already-exists' ||
    role === 'conflict' ||
    (challenge === 'contrarian' && raisedAfter === 0)
  );
}

export function withPremiseOptions(question: Question, item: Labels): Question {
  if (!isPremise(item)) return question;
  if (item.role === 'conflict') {
    return {
      ...question,
      multiple: false,
      recommended: null,
      options: [REPLACE_EARLIER, KEEP_EARLIER, NEED_NOTHING],
    };
  }
  const ending = item.role === 'already-exists' ? ALL_I_NEEDED : NEED_NOTHING;
  const others = question.options.filter(({ label }) => !isSameText(label, ending.label));
  return {
    ...question,
    multiple: false,
    recommended: isSameText(question.recommended ?? '', ending.label) ? null : question.recommended,
    options: [...others.slice(0, MAX_OPTIONS - 1), ending],
  };
}

/** Code quotes the earlier decision, so a conflict cannot be made up. */
export function conflictQuestion(
  question: Question,
  { title, date, text }: EarlierDecision,
): Question {
  const spec = `“${truncate(title, 60)}”${date === null ? '' : ` (${date})`}`;
  return {
    ...question,
    text: `The spec ${spec} decided: “${truncate(text, 300)}”\n${question.text}`,
  };
}

export function isSuperseding(item: Item): boolean {
  return (
    item.role === 'conflict' &&
    isUserDecided(item) &&
    item.resolution?.text.startsWith(REPLACE_EARLIER.label) === true
  );
}

/** The user chose the option that ends the interview with no spec. */
export function callsWorkOff(item: Item): boolean {
  const chosen = isPremise(item) && isUserDecided(item) ? (item.resolution?.text ?? '') : '';
  return [ALL_I_NEEDED, NEED_NOTHING].some(({ label }) => chosen.startsWith(label));
}
