import type { ReviewAction } from '../actions';
import { appendRound, pairAnswers, settleByCode, toAsked } from '../ledger/answers';
import { ask, chooseQuestion } from '../styles/choosing';
import { CRITERIA, enterEdits, GOAL, type SpecEdit } from './edits';
import { additionItem } from '../styles/gaps';
import type { Exchange, Interview } from '../interview';
import { isForUser, isOptional, isSettled, weightiestFirst, type Item } from '../ledger/items';
import { checkSize } from '../limits';
import { unsettledItems } from './outcome';
import { questionsAnswered } from '../progress';
import { proceed, show } from '../stages';
import { traceSpec, type TracedSpec } from './trace';
import { sameWords } from '../words';

export const MORE_QUESTIONS = 3;

/** Every unsettled or delegated item, the weightiest first. */
export function itemsToReview(interview: Interview): Item[] {
  const open = new Set(unsettledItems(interview));
  return weightiestFirst(interview.items).filter(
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

function editsIn(shown: TracedSpec, goal: string | null, texts: string[] | undefined): SpecEdit[] {
  const isNewGoal = goal !== null && goal.trim() !== '' && !sameWords(goal, shown.goal);
  const added = (section: string, text: string): SpecEdit => ({
    section,
    change: 'added',
    text,
    itemIds: [],
  });
  const fresh = (texts ?? []).filter(
    (text) => !shown.criteria.some((line) => sameWords(line.text, text)),
  );
  const removed = shown.criteria.filter((line) =>
    texts?.every((text) => !sameWords(line.text, text)),
  );
  return [
    ...(isNewGoal ? [added(GOAL, goal.trim())] : []),
    ...fresh.map((text) => added(CRITERIA, text)),
    ...removed.map(({ text, sources }): SpecEdit => ({
      section: CRITERIA,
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
  const edits = editsIn(shown, goal, texts);
  for (const { text, change } of edits) if (change === 'added') checkSize('answer', text);
  const entered = enterEdits(interview, edits);
  const isUnchanged = texts?.join('\n') === shown.criteria.map((line) => line.text).join('\n');
  if (!texts || isUnchanged || !interview.draft) return entered;

  const sourcesOf = (text: string): string[] =>
    shown.criteria.find((line) => sameWords(line.text, text))?.sources.map(({ id }) => id) ??
    entered.exchanges.filter(({ answer }) => answer.text === text).map((e) => e.answer.itemId);
  const edited = texts.map((text) => ({ text, from: sourcesOf(text) }));
  const draft = { ...interview.draft, criteria: edited, criteriaEdited: true };
  return { ...entered, interview: { ...entered.interview, draft } };
}

/** Goes back to the questions. With none left in the ledger, it asks what the user has in mind. */
export function askMore(interview: Interview, hasNews: boolean, count = MORE_QUESTIONS): Interview {
  const askUntil = questionsAnswered(interview) + count;
  const items = interview.items.map((item): Item => ({
    ...item,
    held: false,
    status: item.status === 'assumed' ? 'open' : item.status,
  }));
  const next = proceed({ ...interview, items }, { closed: null, confirmed: false, askUntil });
  if (hasNews || chooseQuestion(next)) return next;
  const addition = additionItem(next);
  const asked = ask(next, addition, 'You asked to go on.');
  return show({ ...next, items: [...items, addition] }, { at: 'round', asked: [asked] });
}

export function applyReview(interview: Interview, action: ReviewAction): Interview {
  const shown = [...itemsToReview(interview), ...inferredItems(interview)];
  const answered = pairAnswers(
    shown.map((item) => toAsked(item)),
    action.answers,
  );
  const worded = applyWording(interview, action);
  const exchanges = [...answered, ...worded.exchanges];
  const settled = settleByCode(worded.interview, answered);
  const next = { ...appendRound(settled, 'review', exchanges), unsent: [] };
  return action.type === 'confirm'
    ? proceed(next, { confirmed: true })
    : askMore(next, exchanges.length > 0);
}
