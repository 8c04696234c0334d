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

// People name one wish a question, and some wishes lie between the questions. So once the planned
// questions are over, a model offers the likeliest of the rest together, as options to tick.

/** On the tuning scenarios a third never drew a wish. */
const MAX_CHECKLISTS = 2;

/** Another follows only one that drew something. */
export function hasRoomForChecklist(interview: Interview): boolean {
  const { answering, course, items } = interview;
  if (
    !stylePolicy(interview).hasClosingChecklists ||
    answering !== 'user' ||
    course.closed !== null
  )
    return false;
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
  const putOff = items.filter(({ status }) => status === 'deferred').map(({ id }) => id);
  const waiting = findDependentIds(items, putOff);
  const isToCome = (item: Item): boolean =>
    isForUser(item) && item.status === 'open' && !item.held && !asked.has(item.id);
  return !items.some((item) => isImportant(item) && isToCome(item) && !waiting.has(item.id));
}
