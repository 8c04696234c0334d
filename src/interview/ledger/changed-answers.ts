import { appendRound, pairAnswers, settleByCode, toAsked } from './answers';
import type { Interview } from '../interview';
import { dependentsOf, findItem, isForUser, isOptional, type Item } from './items';
import { ProblemError } from '../problem';
import { nextRoundNumber } from '../progress';
import type { Answer } from '../question';
import { proceed } from '../stages';

/** An item that is still open can be answered ahead of its turn in the same way. */
export function canChange(item: Item): boolean {
  if (!isForUser(item) || item.status === 'withdrawn') return false;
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
  if (!item || !canChange(item)) {
    throw new ProblemError(
      'not-available',
      `${answer.itemId} has no answer to change.`,
      'Choose an item from the ledger.',
    );
  }
  const exchanges = pairAnswers([toAsked(item)], [answer]);
  const round = nextRoundNumber(interview);
  const dependents = dependentsOf(interview.items, [item.id]);
  const items = interview.items.map((each): Item => {
    if (each === item) return { ...each, status: 'open', resolution: null, voidThrough: round - 1 };
    if (dependents.has(each.id)) return reopened(each, round);
    return each.status === 'assumed' ? { ...each, status: 'open' } : each;
  });
  const next = appendRound(settleByCode({ ...interview, items }, exchanges), 'change', exchanges);
  return proceed(
    { ...next, conflict: null, answering: 'user' },
    { closed: null, confirmed: false },
  );
}
