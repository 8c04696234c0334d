import type { Interview } from '../interview-state';
import {
  findDependentIds,
  isChecklist,
  isForUser,
  isDeclined,
  isImportant,
  type Item,
} from '../ledger/ledger-items';
import { exchangesByItem } from '../interview-selectors';
import { stylePolicy } from './style-policies';

// Users tend to name one requirement for each question, and some requirements match no question. So
// after the planned questions, a model offers the likeliest remaining ones as options to tick.

/** In the evaluation scenarios, a third checklist never found a requirement. */
const MAX_CHECKLISTS = 2;

/** A second checklist is offered only if the user added something from the first. */
export function hasRoomForChecklist(interview: Interview): boolean {
  const { answering, course, items } = interview;
  if (
    !stylePolicy(interview).hasClosingChecklists ||
    answering !== 'user' ||
    course.closed !== null
  )
    return false;
  if (interview.source) return false;
  const checklists = items.filter(isChecklist);
  const last = checklists.at(-1);
  if (!last) return true;
  const isAnswered = exchangesByItem(interview).get(last.id)?.at(-1)?.answer.action === 'answer';
  return checklists.length < MAX_CHECKLISTS && isAnswered && !isDeclined(last);
}

/** Whether the assessment of the latest answer should write one. */
export function isChecklistDue(interview: Interview): boolean {
  const { items, rounds } = interview;
  if (rounds.at(-1)?.kind !== 'question' || !hasRoomForChecklist(interview)) return false;
  const asked = exchangesByItem(interview);
  const deferred = items.filter(({ status }) => status === 'deferred').map(({ id }) => id);
  const waiting = findDependentIds(items, deferred);
  const isToCome = (item: Item): boolean =>
    isForUser(item) && item.status === 'open' && !item.held && !asked.has(item.id);
  return !items.some((item) => isImportant(item) && isToCome(item) && !waiting.has(item.id));
}
