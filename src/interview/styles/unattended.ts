import type { Exchange, Interview } from '../interview';
import { appendRound, BUILDERS_CHOICE, toAsked } from '../ledger/answers';
import {
  canDelegate,
  dependentsOf,
  findItem,
  frontier,
  isSettled,
  titlesOf,
  updateItem,
  type Item,
} from '../ledger/items';
import { pendingLookUps } from '../ledger/look-ups';
import type { Problem } from '../problem';
import { isScored, nextRoundNumber } from '../progress';
import type { StandIn } from '../proposal';
import { close, proceed, show } from '../stages';
import { sameWords } from '../words';
import { showAll, wholeFrontier } from './grill';

// Interviews that the user sits out: a model answers as the author, or nobody is asked.

const MAX_STAND_IN_ROUNDS = 2;
const ONLY_THEIRS = 'Nobody can answer this in your place.';

function standInRounds({ rounds }: Interview): number {
  return rounds.filter(({ kind }) => kind === 'stand-in').length;
}

function adoption({ id, question }: Item): StandIn {
  const decision = question.recommended ?? BUILDERS_CHOICE;
  const reason =
    question.recommended === null ? 'it has no recommendation' : 'it is the recommendation';
  return { itemId: id, decision, reason };
}

function adopt(interview: Interview, choices: StandIn[]): Interview {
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
      asked: toAsked(item),
      answer: { itemId, action: 'delegate', options: [], text: decision },
    });
  }
  const next = { ...interview, items };
  // One round of adoptions is assessed. Assessing each later one could raise items for ever.
  return standInRounds(interview) > MAX_STAND_IN_ROUNDS
    ? next
    : appendRound(next, 'stand-in', exchanges);
}

/** The decisions that wait for a model to answer as the author. */
export function standInItems(interview: Interview): Item[] {
  const { answering, interviewer, course } = interview;
  const isDue = answering === 'delegated' && interviewer.kind === 'model' && course.closed === null;
  return isDue && standInRounds(interview) < MAX_STAND_IN_ROUNDS ? wholeFrontier(interview) : [];
}

/** A decision that the model passed over takes its recommendation. */
export function applyStandIns(interview: Interview, choices: StandIn[]): Interview {
  const answered = standInItems(interview)
    .filter(canDelegate)
    .map((item) => {
      const choice = choices.find(
        ({ itemId, decision }) => itemId === item.id && decision.trim() !== '',
      );
      const label = item.question.options.find((option) =>
        sameWords(option.label, choice?.decision ?? ''),
      )?.label;
      return choice ? { ...choice, decision: label ?? choice.decision } : adoption(item);
    });
  return adopt(interview, answered);
}

/** Every decision that does not wait on something only the user can settle. */
function adoptable({ items }: Interview): Item[] {
  const isOpen = (item: Item): boolean => !isSettled(item) && item.challenge === null;
  const theirs = items.filter((item) => isOpen(item) && !canDelegate(item));
  const waiting = dependentsOf(
    items,
    theirs.map(({ id }) => id),
  );
  return items.filter((item) => isOpen(item) && canDelegate(item) && !waiting.has(item.id));
}

export function advanceDelegated(interview: Interview): Interview {
  if (!isScored(interview)) return interview;
  const theirs = wholeFrontier(interview).filter((item) => !canDelegate(item));
  if (theirs.length > 0) return showAll(interview, theirs, ONLY_THEIRS);
  if (standInItems(interview).length > 0 || pendingLookUps(interview).length > 0) return interview;
  const rest = adoptable(interview);
  if (rest.length > 0) return advanceDelegated(adopt(interview, rest.map(adoption)));

  // What the user put off is put to them again when they come back.
  const voidThrough = interview.rounds.length;
  const items = interview.items.map((item): Item => {
    const isOwed = !isSettled(item) && item.kind !== 'workspace-fact' && item.challenge === null;
    return isOwed ? { ...item, status: 'open', held: false, voidThrough } : item;
  });
  const owed = frontier(items).filter((item) => item.challenge === null);
  return owed.length > 0
    ? { ...showAll({ ...interview, items }, owed, ONLY_THEIRS), stopped: true }
    : close(interview, 'settled');
}

function requiredItems({ items }: Interview): Item[] {
  return items.filter((item) => item.required && !isSettled(item));
}

export function advanceUnasked(interview: Interview): Interview {
  if (!isScored(interview) || pendingLookUps(interview).length > 0) return interview;
  return requiredItems(interview).length > 0
    ? show(interview, { at: 'blocked' })
    : close(interview, 'settled');
}

export function blockage(interview: Interview): Problem {
  const items = requiredItems(interview);
  return {
    cause: `No question may be asked, and this cannot be assumed: ${titlesOf(items)}. ${items[0]?.question.text ?? ''}`,
    remedy: 'Say it in the idea, or go on with this interview and answer it.',
  };
}

export function unblock(interview: Interview): Interview {
  return interview.stage.at === 'blocked'
    ? proceed({ ...interview, answering: 'user' })
    : interview;
}
