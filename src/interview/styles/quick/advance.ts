import { basisOf } from '../../ending/drafted-lines';
import type { Interview } from '../../interview';
import { tidyQuestion } from '../../ledger/admission';
import { isSettled, updateItem, type Item } from '../../ledger/items';
import { ProblemError } from '../../problem';
import { proceed, show } from '../../stages';
import { ask } from '../choosing';
import { draftOf } from './draft';
import {
  factIdOf,
  factItem,
  itemFor,
  modeOf,
  plainQuestion,
  timesAsked,
  unmetFacts,
  valueOf,
  type QuickInterview,
} from './facts';
import { SIDE_QUESTIONS, sortSchema, type NeededFact } from './modes';

const MAX_TIMES_ASKED = 2;

export function isGauged({ quick, rounds }: QuickInterview): boolean {
  return quick.through === rounds.length;
}

/** The facts still worth asking for, the sort most missing first. */
export function factsToAsk(interview: QuickInterview): NeededFact[] {
  const unmet = unmetFacts(interview);
  const missing = ({ sort }: NeededFact): number =>
    unmet.filter((fact) => fact.sort === sort).length;
  const order = ({ sort }: NeededFact): number => sortSchema.options.indexOf(sort);
  return unmet
    .filter(({ id }) => timesAsked(interview, id) < MAX_TIMES_ASKED)
    .filter(({ id }) => itemFor(interview, id)?.status !== 'deferred')
    .sort((a, b) => missing(b) - missing(a) || order(a) - order(b));
}

function put(interview: QuickInterview, fact: NeededFact, reason: string): Interview {
  const { next } = interview.quick;
  const isWorded = next?.factId === fact.id && next.question.text.trim() !== '';
  const question = isWorded ? tidyQuestion(next.question, 'decision') : plainQuestion(fact);
  const fresh = factItem(interview, fact, question);
  const known = itemFor(interview, fact.id);
  const item = known ? { ...known, question, kind: fresh.kind } : fresh;
  const items = known ? updateItem(interview.items, item.id, item) : [...interview.items, item];
  return show({ ...interview, items }, { at: 'round', asked: [ask(interview, item, reason)] });
}

/** What the mode still lacks is left as an open question, and is never assumed. */
function end(interview: QuickInterview): Interview {
  const unmet = unmetFacts(interview);
  const items = interview.items.map((item): Item => {
    if (isSettled(item)) return item;
    const isNeeded = unmet.some(({ id }) => id === factIdOf(item));
    return { ...item, status: isNeeded ? 'deferred' : 'withdrawn' };
  });
  for (const fact of unmet.filter(({ id }) => !itemFor(interview, id))) {
    items.push({
      ...factItem({ ...interview, items }, fact, plainQuestion(fact)),
      status: 'deferred',
    });
  }
  const ended = { ...interview, items };
  const draft = {
    ...draftOf(ended),
    through: interview.rounds.length,
    criteriaEdited: false,
    basis: basisOf(ended),
  };
  const closed = unmet.length === 0 ? 'settled' : 'finish';
  const next = proceed({ ...ended, draft }, { closed, confirmed: true });
  return interview.quick.writesSpec ? next : show(next, { at: 'done' });
}

function sideQuestion(interview: QuickInterview): NeededFact | undefined {
  const { frame, firstPrinciple } = SIDE_QUESTIONS;
  const isFresh = ({ id }: NeededFact): boolean =>
    timesAsked(interview, id) === 0 && valueOf(interview, id) === undefined;
  if (modeOf(interview).isNew && isFresh(firstPrinciple)) return firstPrinciple;
  const isFramed = interview.quick.next?.factId === frame.id && unmetFacts(interview).length > 0;
  return isFramed && isFresh(frame) ? frame : undefined;
}

/** The quick style's next move: it ends as soon as one mode has all its facts. */
export function advanceQuick(interview: QuickInterview): Interview {
  const { quick, course } = interview;
  if (course.closed !== null || !isGauged(interview)) return interview;
  const isAsking = interview.answering === 'user';
  const side = isAsking && quick.filing === 'no' ? sideQuestion(interview) : undefined;
  if (side) return put(interview, side, '');

  const modes = quick.isModeChosen ? [modeOf(interview)] : [modeOf(interview), ...quick.modes];
  const met = modes.find((mode) => unmetFacts(interview, mode).length === 0);
  if (met) return end({ ...interview, quick: { ...quick, mode: met.id } });

  const [fact] = isAsking ? factsToAsk(interview) : [];
  if (fact && quick.filing === 'no') return put(interview, fact, `Missing: ${fact.description}.`);
  if (!fact || quick.filing === 'asked' || unmetFacts(interview).length > 1) return end(interview);
  const filing: QuickInterview = { ...interview, quick: { ...quick, filing: 'asked' } };
  return put(filing, fact, 'One fact is missing. Pass on it, and it is filed as an open question.');
}

/** "Just file it". */
export function file(interview: QuickInterview): Interview {
  const filing = interview.quick.filing === 'no' ? 'wanted' : interview.quick.filing;
  return proceed({ ...interview, quick: { ...interview.quick, filing } });
}

export function setMode(interview: QuickInterview, mode: string): Interview {
  const { modes } = interview.quick;
  if (interview.course.closed === null && modes.some(({ id }) => id === mode)) {
    return proceed({ ...interview, quick: { ...interview.quick, mode, isModeChosen: true } });
  }
  const ids = modes.map(({ id }) => id).join(', ');
  throw new ProblemError(
    'invalid-input',
    `The mode cannot be set to "${mode}".`,
    `While it asks, choose from: ${ids}.`,
  );
}
