import type { ReviewAction } from '../user-actions';
import {
  appendRound,
  pairAnswers,
  applyDirectAnswers,
  toAskedQuestion,
} from '../ledger/apply-answers';
import { askItem, chooseQuestion } from '../styles/choose-question';
import { CRITERIA_SECTION, applySpecEdits, GOAL_SECTION, type SpecEdit } from './apply-spec-edits';
import { createAdditionItem } from '../styles/gap-questions';
import type { Exchange, Interview } from '../interview-state';
import {
  isForUser,
  isOptional,
  isSettled,
  sortByImportance,
  type Item,
} from '../ledger/ledger-items';
import { checkSize } from '../../common/limits';
import { unsettledItems } from './unsettled-items';
import { questionsAnswered } from '../interview-selectors';
import { clearStage, setStage } from '../stage-transitions';
import { traceSpec, type TracedSpec } from './trace-spec';
import { isSameText } from '../../common/text-helpers';

export const EXTRA_QUESTION_COUNT = 3;

/** Every unsettled or delegated item, the most important first. */
export function itemsToReview(interview: Interview): Item[] {
  const open = new Set(unsettledItems(interview));
  return sortByImportance(interview.items).filter(
    (item) =>
      isForUser(item) && (open.has(item) || (item.status === 'delegated' && !isOptional(item))),
  );
}

/** What the interviewer settled or withdrew without asking. */
export function inferredItems({ items }: Interview): Item[] {
  return items.filter(
    (item) => isForUser(item) && !isOptional(item) && isSettled(item) && item.resolution?.unasked,
  );
}

function findReviewEdits(
  shown: TracedSpec,
  goal: string | null,
  texts: string[] | undefined,
): SpecEdit[] {
  const isNewGoal = goal !== null && goal.trim() !== '' && !isSameText(goal, shown.goal);
  const added = (section: string, text: string): SpecEdit => ({
    section,
    change: 'added',
    text,
    itemIds: [],
  });
  const fresh = (texts ?? []).filter(
    (text) => !shown.criteria.some((line) => isSameText(line.text, text)),
  );
  const removed = shown.criteria.filter((line) =>
    texts?.every((text) => !isSameText(line.text, text)),
  );
  return [
    ...(isNewGoal ? [added(GOAL_SECTION, goal.trim())] : []),
    ...fresh.map((text) => added(CRITERIA_SECTION, text)),
    ...removed.map(({ text, sources }): SpecEdit => ({
      section: CRITERIA_SECTION,
      change: 'removed',
      text,
      itemIds: sources.map(({ id }) => id),
    })),
  ];
}

/** New wording becomes the user's answers. A line left as it was keeps its sources and labels. */
function applyWording(
  interview: Interview,
  { goal, criteria }: ReviewAction,
): { interview: Interview; exchanges: Exchange[] } {
  const shown = traceSpec(interview);
  const texts = criteria?.map((text) => text.trim()).filter((text) => text !== '');
  const edits = findReviewEdits(shown, goal, texts);
  for (const { text, change } of edits) if (change === 'added') checkSize('answer', text);
  const entered = applySpecEdits(interview, edits);
  const isUnchanged = texts?.join('\n') === shown.criteria.map((line) => line.text).join('\n');
  if (!texts || isUnchanged || !interview.draft) return entered;

  const sourcesOf = (text: string): string[] =>
    shown.criteria.find((line) => isSameText(line.text, text))?.sources.map(({ id }) => id) ??
    entered.exchanges.filter(({ answer }) => answer.text === text).map((e) => e.answer.itemId);
  const edited = texts.map((text) => ({ text, from: sourcesOf(text) }));
  const draft = { ...interview.draft, criteria: edited, criteriaEdited: true };
  return { ...entered, interview: { ...entered.interview, draft } };
}

/** Goes back to the questions. With none left in the ledger, it asks what the user has in mind. */
export function askMoreQuestions(
  interview: Interview,
  hasNews: boolean,
  count = EXTRA_QUESTION_COUNT,
): Interview {
  const askUntil = questionsAnswered(interview) + count;
  const items = interview.items.map((item): Item => ({
    ...item,
    held: false,
    status: item.status === 'assumed' ? 'open' : item.status,
  }));
  const next = clearStage({ ...interview, items }, { closed: null, confirmed: false, askUntil });
  if (hasNews || chooseQuestion(next)) return next;
  const addition = createAdditionItem(next);
  const asked = askItem(next, addition, 'You asked to go on.');
  return setStage({ ...next, items: [...items, addition] }, { at: 'round', asked: [asked] });
}

export function applyReview(interview: Interview, action: ReviewAction): Interview {
  const shown = [...itemsToReview(interview), ...inferredItems(interview)];
  const answered = pairAnswers(
    shown.map((item) => toAskedQuestion(item)),
    action.answers,
  );
  const worded = applyWording(interview, action);
  const exchanges = [...answered, ...worded.exchanges];
  const settled = applyDirectAnswers(worded.interview, answered);
  const next = { ...appendRound(settled, 'review', exchanges), unsent: [] };
  return action.type === 'confirm'
    ? clearStage(next, { confirmed: true })
    : askMoreQuestions(next, exchanges.length > 0);
}
