import type { Exchange, Interview } from '../interview-state';
import { appendRound, BUILDERS_CHOICE, toAskedQuestion } from '../ledger/apply-answers';
import {
  canDelegate,
  findDependentIds,
  findItem,
  frontier,
  isSettled,
  formatItemTitles,
  updateItem,
  type Item,
} from '../ledger/ledger-items';
import { pendingLookUps } from '../ledger/apply-look-up';
import type { Problem } from '../../common/problem-error';
import { isScored, nextRoundNumber } from '../interview-selectors';
import type { StandInAnswer } from '../interviewer-port';
import { endQuestions, clearStage, setStage } from '../stage-transitions';
import { isSameText } from '../../common/text-helpers';
import { askAllItems, independentFrontier } from './grill-style';

// Interviews without the user: either a model answers in their place, or no question is asked.

const MAX_STAND_IN_ROUNDS = 2;
const USER_ONLY_REASON = 'Nobody can answer this in your place.';

function standInRounds({ rounds }: Interview): number {
  return rounds.filter(({ kind }) => kind === 'stand-in').length;
}

function recommendedStandIn({ id, question }: Item): StandInAnswer {
  const decision = question.recommended ?? BUILDERS_CHOICE;
  const reason =
    question.recommended === null ? 'it has no recommendation' : 'it is the recommendation';
  return { itemId: id, decision, reason };
}

function recordStandIns(interview: Interview, choices: StandInAnswer[]): Interview {
  const round = nextRoundNumber(interview);
  let { items } = interview;
  const exchanges: Exchange[] = [];
  for (const { itemId, decision, reason } of choices) {
    const item = findItem(items, itemId);
    if (!item) continue;
    const source = { from: 'stand-in', round, quote: reason } as const;
    const resolution = { text: decision, source, unasked: false };
    items = updateItem(items, itemId, { status: 'delegated', resolution });
    exchanges.push({
      asked: toAskedQuestion(item),
      answer: { itemId, action: 'delegate', options: [], text: decision },
    });
  }
  const next = { ...interview, items };
  // Only the first stand-in rounds are recorded and assessed. Assessing them all could raise new
  // items for ever.
  return standInRounds(interview) > MAX_STAND_IN_ROUNDS
    ? next
    : appendRound(next, 'stand-in', exchanges);
}

/** The decisions that wait for a model to answer as the author. */
export function standInItems(interview: Interview): Item[] {
  const { answering, interviewer, course } = interview;
  const isDue = answering === 'delegated' && interviewer.kind === 'model' && course.closed === null;
  return isDue && standInRounds(interview) < MAX_STAND_IN_ROUNDS
    ? independentFrontier(interview)
    : [];
}

/** A decision that the model passed over takes its recommendation. */
export function applyStandIns(interview: Interview, choices: StandInAnswer[]): Interview {
  const answered = standInItems(interview)
    .filter(canDelegate)
    .map((item) => {
      const choice = choices.find(
        ({ itemId, decision }) => itemId === item.id && decision.trim() !== '',
      );
      const label = item.question.options.find((option) =>
        isSameText(option.label, choice?.decision ?? ''),
      )?.label;
      return choice ? { ...choice, decision: label ?? choice.decision } : recommendedStandIn(item);
    });
  return recordStandIns(interview, answered);
}

/** Every decision that does not wait on something only the user can settle. */
function delegableItems({ items }: Interview): Item[] {
  const isOpen = (item: Item): boolean => !isSettled(item) && item.challenge === null;
  const userOnly = items.filter((item) => isOpen(item) && !canDelegate(item));
  const waiting = findDependentIds(
    items,
    userOnly.map(({ id }) => id),
  );
  return items.filter((item) => isOpen(item) && canDelegate(item) && !waiting.has(item.id));
}

export function advanceDelegated(interview: Interview): Interview {
  if (!isScored(interview)) return interview;
  const userOnly = independentFrontier(interview).filter((item) => !canDelegate(item));
  if (userOnly.length > 0) return askAllItems(interview, userOnly, USER_ONLY_REASON);
  if (standInItems(interview).length > 0 || pendingLookUps(interview).length > 0) return interview;
  const rest = delegableItems(interview);
  if (rest.length > 0)
    return advanceDelegated(recordStandIns(interview, rest.map(recommendedStandIn)));

  // Deferred items are asked again when the user resumes.
  const voidThrough = interview.rounds.length;
  const items = interview.items.map((item): Item => {
    const needsAnswer =
      !isSettled(item) && item.kind !== 'workspace-fact' && item.challenge === null;
    return needsAnswer ? { ...item, status: 'open', held: false, voidThrough } : item;
  });
  const remaining = frontier(items).filter((item) => item.challenge === null);
  return remaining.length > 0
    ? { ...askAllItems({ ...interview, items }, remaining, USER_ONLY_REASON), stopped: true }
    : endQuestions(interview, 'settled');
}

function requiredItems({ items }: Interview): Item[] {
  return items.filter((item) => item.required && !isSettled(item));
}

export function advanceWithoutQuestions(interview: Interview): Interview {
  if (!isScored(interview) || pendingLookUps(interview).length > 0) return interview;
  return requiredItems(interview).length > 0
    ? setStage(interview, { at: 'blocked' })
    : endQuestions(interview, 'settled');
}

export function blockedProblem(interview: Interview): Problem {
  const items = requiredItems(interview);
  return {
    cause: `No question may be asked, and this cannot be assumed: ${formatItemTitles(items)}. ${items[0]?.question.text ?? ''}`,
    remedy: 'Say it in the idea, or go on with this interview and answer it.',
  };
}

export function unblockInterview(interview: Interview): Interview {
  return interview.stage.at === 'blocked'
    ? clearStage({ ...interview, answering: 'user' })
    : interview;
}
