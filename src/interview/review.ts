import type { ReviewAction } from './actions';
import { appendRound, pairAnswers, settleByCode, toAsked } from './answers';
import { ask, chooseQuestion } from './choosing';
import { additionItem } from './gaps';
import type { Exchange, Interview } from './interview';
import { CONCERNS, isForUser, isOptional, isSettled, isUserDecided } from './ledger';
import { updateItem, weightiestFirst, type Item } from './ledger';
import { checkSize } from './limits';
import { questionsAnswered } from './progress';
import { proceed, show } from './stages';
import { enterStatements, type Statement } from './statements';
import { traceSpec } from './trace';
import { sameWords } from './words';

export const MORE_QUESTIONS = 3;

/** Every unsettled or delegated item, the weightiest first. */
export function itemsToReview({ items }: Interview): Item[] {
  return weightiestFirst(items).filter(
    (item) =>
      isForUser(item) && !isOptional(item) && (!isSettled(item) || item.status === 'delegated'),
  );
}

/** What the interviewer settled or withdrew without asking. */
export function inferredItems({ items }: Interview): Item[] {
  return items.filter(
    (item) => isForUser(item) && !isOptional(item) && isSettled(item) && item.resolution?.unasked,
  );
}

export function goalStatement(text: string, prompt: string): Statement {
  return { title: 'Goal', concern: CONCERNS.writtenGoal, dimension: 'goal', prompt, text };
}

export function criterionStatement(text: string, prompt: string): Statement {
  const title = 'Acceptance criterion';
  return { title, concern: CONCERNS.writtenCriterion, dimension: 'criteria', prompt, text };
}

/** A criterion that the user wrote and then took out must not come back as their answer. */
function withdrawRemoved(interview: Interview, kept: string[]): Item[] {
  return interview.items
    .filter((item) => item.concern === CONCERNS.writtenCriterion && isUserDecided(item))
    .filter((item) => !kept.some((text) => sameWords(text, item.resolution?.text ?? '')))
    .reduce((items, { id }) => updateItem(items, id, { status: 'withdrawn' }), interview.items);
}

/** New wording becomes the user's answers. A line left as it was keeps its sources and labels. */
function applyWording(
  interview: Interview,
  { goal, criteria }: ReviewAction,
): { interview: Interview; exchanges: Exchange[] } {
  const shown = traceSpec(interview);
  const texts = criteria?.map((text) => text.trim()).filter((text) => text !== '');
  const shownAs = (text: string): (typeof shown.criteria)[number] | undefined =>
    shown.criteria.find((line) => sameWords(line.text, text));
  const isNewGoal = goal !== null && goal.trim() !== '' && !sameWords(goal, shown.goal);
  const statements = [
    ...(isNewGoal ? [goalStatement(goal.trim(), 'What is the goal?')] : []),
    ...(texts ?? [])
      .filter((text) => !shownAs(text))
      .map((text) => criterionStatement(text, 'What else must be true when it is done?')),
  ];
  for (const { text } of statements) checkSize('answer', text);
  const entered = enterStatements(interview, statements);
  const isUnchanged = texts?.join('\n') === shown.criteria.map((line) => line.text).join('\n');
  if (!texts || isUnchanged || !interview.draft) return entered;

  const sourcesOf = (text: string): string[] =>
    shownAs(text)?.sources.map(({ id }) => id) ??
    entered.exchanges.filter(({ answer }) => answer.text === text).map((e) => e.answer.itemId);
  const edited = texts.map((text) => ({ text, from: sourcesOf(text) }));
  const draft = { ...interview.draft, criteria: edited, criteriaEdited: true };
  const items = withdrawRemoved(entered.interview, texts);
  return { ...entered, interview: { ...entered.interview, draft, items } };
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
