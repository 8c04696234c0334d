import { appendRound, pairAnswers, applyDirectAnswers, toAskedQuestion } from './apply-answers';
import type { Interview } from '../interview-state';
import { findDependentIds, findItem, isForUser, isOptional, type Item } from './ledger-items';
import { ProblemError } from '../../common/problem-error';
import { nextRoundNumber } from '../interview-selectors';
import type { Answer } from '../question-schema';
import { clearStage } from '../stage-transitions';

/** An item that is still open can be answered ahead of its turn in the same way. */
export function canChangeAnswer(item: Item): boolean {
  if (!isForUser(item) || item.status === 'withdrawn' || item.role === 'in-file') return false;
  // The agent has the answer already.
  if (item.role === 'agent-question') return false;
  return !isOptional(item) || item.resolution !== null;
}

/** A statement has no question to ask again: it goes with the answer that it was taken from. */
function reopened(item: Item, round: number): Item {
  if (!isForUser(item) || (item.status === 'withdrawn' && item.isStatement)) return item;
  const status = item.isStatement ? 'withdrawn' : 'open';
  return { ...item, status, resolution: null, held: false, voidThrough: round };
}

/** The new answer is a new round. Exactly the items that depend on it reopen. */
export function changeAnswer(interview: Interview, answer: Answer): Interview {
  const item = findItem(interview.items, answer.itemId);
  if (!item || !canChangeAnswer(item)) {
    throw new ProblemError(
      'not-available',
      `${answer.itemId} has no answer to change.`,
      'Choose an item from the ledger.',
    );
  }
  const exchanges = pairAnswers([toAskedQuestion(item)], [answer]);
  const round = nextRoundNumber(interview);
  const dependents = findDependentIds(interview.items, [item.id]);
  const items = interview.items.map((each): Item => {
    if (each === item) return { ...each, status: 'open', resolution: null, voidThrough: round - 1 };
    if (dependents.has(each.id)) return reopened(each, round);
    return each.status === 'assumed' ? { ...each, status: 'open' } : each;
  });
  const next = appendRound(
    applyDirectAnswers({ ...interview, items }, exchanges),
    'change',
    exchanges,
  );
  return clearStage(
    { ...next, conflict: null, answering: 'user' },
    { closed: null, confirmed: false },
  );
}
