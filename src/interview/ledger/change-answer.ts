import { ProblemError } from '../../common/problem-error';
import { isSameText } from '../../common/text-helpers';
import { nextRoundNumber } from '../interview-selectors';
import type { Interview } from '../interview-state';
import type { Answer } from '../question-schema';
import { clearStage } from '../stage-transitions';
import { appendRound, applyDirectAnswers, pairAnswers, toAskedQuestion } from './apply-answers';
import {
  findDependentIds,
  findItem,
  isForUser,
  isOptional,
  isSettled,
  type Item,
} from './ledger-items';
import { callsWorkOff } from './premise-questions';

/** An item that is still open can be answered ahead of its turn in the same way. */
export function canChangeAnswer(item: Item): boolean {
  if (!isForUser(item) || item.status === 'withdrawn' || item.role === 'in-file') return false;
  // The agent has the answer already.
  if (item.role === 'agent-question') return false;
  return !isOptional(item) || item.resolution !== null;
}

/** A statement has no question to ask again: it goes with the answer that it was taken from. */
function reopened(item: Item, round: number): Item {
  if (!isForUser(item) || (item.status === 'withdrawn' && item.isStatement)) return item;
  const status = item.isStatement ? 'withdrawn' : 'open';
  return { ...item, status, resolution: null, held: false, voidThrough: round };
}

function isSamePick(item: Item, { action, options, text }: Answer): boolean {
  const picked = options.join('; ');
  const isOnlyPick = action === 'answer' && (text.trim() === '' || isSameText(text, picked));
  return isOnlyPick && isSettled(item) && item.resolution?.text === picked;
}

/** The new answer is a new round. Exactly the items that depend on it reopen. */
export function changeAnswer(interview: Interview, answer: Answer): Interview {
  const item = findItem(interview.items, answer.itemId);
  if (!item || !canChangeAnswer(item)) {
    throw new ProblemError(
      'not-available',
      `${answer.itemId} has no answer to change.`,
      'Choose an item from the ledger.',
    );
  }
  const exchanges = pairAnswers([toAskedQuestion(item)], [answer], [item]);
  const round = nextRoundNumber(interview);
  const isSame = exchanges.some(({ answer: given }) => isSamePick(item, given));
  const dependents = isSame ? new Set<string>() : findDependentIds(interview.items, [item.id]);
  const items = interview.items.map((each): Item => {
    if (each === item) return { ...each, status: 'open', resolution: null, voidThrough: round - 1 };
    if (dependents.has(each.id)) return reopened(each, round);
    return each.status === 'assumed' ? { ...each, status: 'open' } : each;
  });
  const next = appendRound(
    applyDirectAnswers({ ...interview, items }, exchanges),
    'change',
    exchanges,
  );
  if (interview.spec && next.items.some(callsWorkOff)) {
    throw new ProblemError(
      'not-available',
      'The spec is already written, so that answer cannot end the interview.',
      `If nothing needs building, delete ${interview.spec.path}.`,
    );
  }
  return clearStage(
    { ...next, conflict: null, answering: 'user' },
    { closed: null, confirmed: false },
  );
}

/** Whoever reopens an interview that they called off has changed their mind, and is asked again. */
export function withEndingTakenBack(interview: Interview): Interview {
  const items = interview.items.map((item) =>
    callsWorkOff(item) ? reopened(item, interview.rounds.length) : item,
  );
  return { ...interview, items };
}
