import { snapshotItemValues } from '../../review/trace-line';
import type { Interview } from '../../interview-state';
import { normaliseQuestion } from '../../ledger/admit-items';
import { isSettled, updateItem, type Item } from '../../ledger/ledger-items';
import { ProblemError } from '../../../common/problem-error';
import { clearStage, setStage } from '../../stage-transitions';
import { askItem } from '../choose-question';
import { buildQuickDraft } from './quick-draft';
import {
  getFactId,
  createFactItem,
  findFactItem,
  currentMode,
  defaultFactQuestion,
  timesAsked,
  unmetFacts,
  getFactValue,
  type QuickInterview,
} from './quick-facts';
import { SIDE_QUESTIONS, factCategorySchema, type QuickFact } from './quick-modes';

const MAX_TIMES_ASKED = 2;

export function isQuickAssessed({ quick, rounds }: QuickInterview): boolean {
  return quick.through === rounds.length;
}

/** The facts still to ask for, starting with the category that has the most missing. */
export function factsToAsk(interview: QuickInterview): QuickFact[] {
  const unmet = unmetFacts(interview);
  const missing = ({ sort }: QuickFact): number =>
    unmet.filter((fact) => fact.sort === sort).length;
  const order = ({ sort }: QuickFact): number => factCategorySchema.options.indexOf(sort);
  return unmet
    .filter(({ id }) => timesAsked(interview, id) < MAX_TIMES_ASKED)
    .filter(({ id }) => findFactItem(interview, id)?.status !== 'deferred')
    .sort((a, b) => missing(b) - missing(a) || order(a) - order(b));
}

function askForFact(interview: QuickInterview, fact: QuickFact, reason: string): Interview {
  const { next } = interview.quick;
  const isWorded = next?.factId === fact.id && next.question.text.trim() !== '';
  const question = isWorded
    ? normaliseQuestion(next.question, 'decision')
    : defaultFactQuestion(fact);
  const fresh = createFactItem(interview, fact, question);
  const known = findFactItem(interview, fact.id);
  const item = known ? { ...known, question, kind: fresh.kind } : fresh;
  const items = known ? updateItem(interview.items, item.id, item) : [...interview.items, item];
  return setStage(
    { ...interview, items },
    { at: 'round', asked: [askItem(interview, item, reason)] },
  );
}

/** What the mode still lacks is left as an open question, and is never assumed. */
function endQuickInterview(interview: QuickInterview): Interview {
  const unmet = unmetFacts(interview);
  const items = interview.items.map((item): Item => {
    if (isSettled(item)) return item;
    const isNeeded = unmet.some(({ id }) => id === getFactId(item));
    return { ...item, status: isNeeded ? 'deferred' : 'withdrawn' };
  });
  for (const fact of unmet.filter(({ id }) => !findFactItem(interview, id))) {
    items.push({
      ...createFactItem({ ...interview, items }, fact, defaultFactQuestion(fact)),
      status: 'deferred',
    });
  }
  const ended = { ...interview, items };
  const draft = {
    ...buildQuickDraft(ended),
    through: interview.rounds.length,
    criteriaEdited: false,
    basis: snapshotItemValues(ended),
  };
  const closed = unmet.length === 0 ? 'settled' : 'finish';
  const next = clearStage({ ...ended, draft }, { closed, confirmed: true });
  return interview.quick.writesSpec ? next : setStage(next, { at: 'done' });
}

function sideQuestion(interview: QuickInterview): QuickFact | undefined {
  const { frame, firstPrinciple } = SIDE_QUESTIONS;
  const isFresh = ({ id }: QuickFact): boolean =>
    timesAsked(interview, id) === 0 && getFactValue(interview, id) === undefined;
  if (currentMode(interview).isNew && isFresh(firstPrinciple)) return firstPrinciple;
  const isFramed = interview.quick.next?.factId === frame.id && unmetFacts(interview).length > 0;
  return isFramed && isFresh(frame) ? frame : undefined;
}

/** The quick style's next move: it ends as soon as one mode has all its facts. */
export function advanceQuick(interview: QuickInterview): Interview {
  const { quick, course } = interview;
  if (course.closed !== null || !isQuickAssessed(interview)) return interview;
  const isAsking = interview.answering === 'user';
  const side = isAsking && quick.filing === 'no' ? sideQuestion(interview) : undefined;
  if (side) return askForFact(interview, side, '');

  const modes = quick.isModeChosen
    ? [currentMode(interview)]
    : [currentMode(interview), ...quick.modes];
  const met = modes.find((mode) => unmetFacts(interview, mode).length === 0);
  if (met) return endQuickInterview({ ...interview, quick: { ...quick, mode: met.id } });

  const [fact] = isAsking ? factsToAsk(interview) : [];
  if (fact && quick.filing === 'no')
    return askForFact(interview, fact, `Missing: ${fact.description}.`);
  if (!fact || quick.filing === 'asked' || unmetFacts(interview).length > 1)
    return endQuickInterview(interview);
  const filing: QuickInterview = { ...interview, quick: { ...quick, filing: 'asked' } };
  return askForFact(
    filing,
    fact,
    'One fact is missing. Pass on it, and it is filed as an open question.',
  );
}

/** "Just file it". */
export function requestFinish(interview: QuickInterview): Interview {
  const filing = interview.quick.filing === 'no' ? 'wanted' : interview.quick.filing;
  return clearStage({ ...interview, quick: { ...interview.quick, filing } });
}

export function setQuickMode(interview: QuickInterview, mode: string): Interview {
  const { modes } = interview.quick;
  if (interview.course.closed === null && modes.some(({ id }) => id === mode)) {
    return clearStage({ ...interview, quick: { ...interview.quick, mode, isModeChosen: true } });
  }
  const ids = modes.map(({ id }) => id).join(', ');
  throw new ProblemError(
    'invalid-input',
    `The mode cannot be set to "${mode}".`,
    `While it asks, choose from: ${ids}.`,
  );
}
