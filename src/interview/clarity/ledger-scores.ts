import { isForUser, isOptional, isSettled, isImportant, type Item } from '../ledger/ledger-items';
import {
  scoredDimensions,
  roundToFourPlaces,
  type Dimension,
  type ProjectType,
} from './ambiguity-score';
import type { Score, Scores } from './ambiguity-score';

/** A greenfield project has no context score, so its context items count as constraints. */
export function scoredDimension(item: Item, type: ProjectType): Dimension {
  return item.dimension === 'context' && type === 'greenfield' ? 'constraints' : item.dimension;
}

function settledShare(items: Item[]): Score {
  if (items.length === 0) {
    return { score: 0, reason: 'Nothing is known about it yet.', gap: 'Nothing has been said' };
  }
  const weigh = (list: Item[]): number =>
    list.reduce((sum, item) => sum + (isImportant(item) ? 2 : 1), 0);
  const open = items.filter((item) => !isSettled(item));
  const score = roundToFourPlaces(1 - weigh(open) / weigh(items));
  return {
    score,
    reason: `${items.length - open.length} of ${items.length} settled.`,
    gap: score < 0.9 ? open.map((item) => item.title).join('; ') : '',
  };
}

/** Scores with no model: each dimension's settled share, high impact counting double. */
export function scoreFromLedger(items: readonly Item[], type: ProjectType): Scores {
  const counted = items.filter((item) => !isOptional(item) && (isForUser(item) || isSettled(item)));
  const scores: Scores = {};
  for (const dimension of scoredDimensions(type)) {
    const own = counted.filter((item) => scoredDimension(item, type) === dimension);
    scores[dimension] = settledShare(own);
  }
  return scores;
}
