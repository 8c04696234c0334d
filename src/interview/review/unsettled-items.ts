import { isGateOpen } from '../clarity/clarity-gate';
import type { EndReason, Interview } from '../interview-state';
import { sourceRound } from '../ledger/find-evidence';
import {
  findDependentIds,
  isChecklist,
  isForUser,
  isOptional,
  isSettled,
  isImportant,
  sortByImportance,
  type Item,
} from '../ledger/ledger-items';
import { exchangesByItem } from '../interview-selectors';
import { stylePolicy } from '../styles/style-policies';

/**
 * The items still to be settled. An optional item counts only if the user answered it and the
 * interviewer could not interpret the answer.
 */
export function unsettledItems(interview: Interview): Item[] {
  const exchanges = exchangesByItem(interview);
  const isUnread = (item: Item): boolean => {
    const last = exchanges.get(item.id)?.at(-1);
    if (last?.answer.action !== 'answer') return false;
    // A wish that is not on a checklist may be recorded as an item of its own.
    const restsOnIt = ({ resolution }: Item): boolean =>
      resolution !== null && sourceRound(resolution.source) === last.round;
    return !(isChecklist(item) && interview.items.some(restsOnIt));
  };
  return interview.items.filter(
    (item) =>
      !isSettled(item) && item.kind !== 'workspace-fact' && (!isOptional(item) || isUnread(item)),
  );
}

/**
 * The unsettled items that may not be assumed. These are the required ones, deferred ones and their
 * dependents, those with no default, and those whose answer could not be interpreted.
 */
export function openQuestionItems(interview: Interview): Item[] {
  const exchanges = exchangesByItem(interview);
  const candidates = unsettledItems(interview).filter(isForUser);
  const mustAsk = candidates.filter((item) => item.required || item.status === 'deferred');
  const waiting = findDependentIds(
    interview.items,
    mustAsk.map((item) => item.id),
  );
  const isUnread = (item: Item): boolean =>
    item.resolution === null && exchanges.get(item.id)?.at(-1)?.answer.action === 'answer';
  return sortByImportance(candidates).filter(
    (item) =>
      interview.answering === 'nobody' ||
      mustAsk.includes(item) ||
      waiting.has(item.id) ||
      item.question.recommended === null ||
      isUnread(item),
  );
}

/** The items that would take their default, labelled as assumed, if the interview ended now. */
export function itemsToAssume(interview: Interview): Item[] {
  if (interview.answering === 'nobody') return [];
  const open = new Set(openQuestionItems(interview));
  return unsettledItems(interview).filter((item) => !open.has(item) && item.question.recommended);
}

export function markOpenItemsAssumed(interview: Interview): Interview {
  const assumed = new Set(itemsToAssume(interview).filter((item) => item.status !== 'assumed'));
  if (assumed.size === 0) return interview;
  const items = interview.items.map((item): Item =>
    assumed.has(item) ? { ...item, status: 'assumed' } : item,
  );
  return { ...interview, items };
}

export function getEndReason(interview: Interview): EndReason {
  if (interview.stopped) return 'stopped';
  if (interview.answering !== 'user')
    return interview.answering === 'nobody' ? 'no-question' : 'adopted';
  if (isGateOpen(interview) || interview.items.length === 0) return 'confirmed';
  const needsNoSpec = interview.stage.at === 'done' && interview.spec === null;
  if (needsNoSpec && stylePolicy(interview).gate !== 'facts') return 'confirmed';
  return interview.course.closed === 'cap' ? 'round-cap' : 'user-closed';
}

/** A warning for when more than half of the important decisions were delegated. */
export function delegationNote({ items }: Interview): string | undefined {
  const important = items.filter((item) => isImportant(item) && item.kind === 'decision');
  const delegated = important.filter((item) => item.status === 'delegated').length;
  if (delegated * 2 <= important.length) return undefined;
  return `${delegated} of ${important.length} important decisions were delegated, and not made by the user.`;
}
