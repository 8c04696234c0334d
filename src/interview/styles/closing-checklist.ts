import { exchangesByItem, latestAssessment, questionsAnswered } from '../interview-selectors';
import type { Interview } from '../interview-state';
import { hasFreeText } from '../ledger/apply-answers';
import {
  findDependentIds,
  findItem,
  isChecklist,
  isDeclined,
  isForUser,
  isImportant,
  type Item,
} from '../ledger/ledger-items';
import { stylePolicy } from './style-policies';

// Users tend to name one requirement for each question, and some requirements match no question. So
// after the planned questions, a model offers the likeliest remaining ones as options to tick.

/** In the evaluation scenarios, a third checklist never found a requirement. */
const MAX_CHECKLISTS = 2;

/** A second checklist seldom finds anything, so it is left out of an interview that is this long. */
const LONG_INTERVIEW = 8;

function mayFollowChecklist({ items }: Interview, answered: number): boolean {
  return items.filter(isChecklist).length < MAX_CHECKLISTS && answered < LONG_INTERVIEW;
}

/** Whether the question on screen is a checklist that no other can follow. */
export function isLastChecklistShown(interview: Interview): boolean {
  const { stage, items } = interview;
  const item = stage.at === 'round' ? findItem(items, stage.asked[0]?.itemId ?? '') : undefined;
  return (
    item !== undefined &&
    isChecklist(item) &&
    !mayFollowChecklist(interview, questionsAnswered(interview) + 1)
  );
}

/** Whether the last round only turned a checklist down, which leaves the spec as it was. */
export function endsWithDeclinedChecklist({ rounds, items }: Interview): boolean {
  const [only, ...others] = rounds.at(-1)?.exchanges ?? [];
  const item = only && others.length === 0 ? findItem(items, only.asked.itemId) : undefined;
  if (!only || !item || !isChecklist(item)) return false;
  return isDeclined(item) || (item.status === 'delegated' && !hasFreeText(only));
}

/** An unchanged interview is never scored again. */
export function keepScoresIfUnchanged(interview: Interview): Interview {
  const latest = latestAssessment(interview);
  const through = interview.rounds.length;
  if (latest?.through !== through - 1 || !endsWithDeclinedChecklist(interview)) return interview;
  return {
    ...interview,
    assessments: [...interview.assessments, { ...latest, through, challenge: null }],
  };
}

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
  return (
    mayFollowChecklist(interview, questionsAnswered(interview)) &&
    isAnswered &&
    !isDeclined(last) &&
    last.status !== 'delegated'
  );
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
