import type { Interview } from '../interview';
import {
  isForUser,
  isOptional,
  isSettled,
  isWeighty,
  titlesOf,
  weightiestFirst,
  type Item,
} from '../ledger/items';
import { pendingLookUps } from '../ledger/look-ups';
import { currentAmbiguity, currentRows, isOpened, isScored } from '../progress';
import { isQuick, unmetFacts } from '../styles/quick/facts';
import { stylePolicy } from '../styles/style-policies';
import { percent, toFourPlaces } from './scoring';

/** What the scores lack, in a style that they gate. */
export function scoreHolds(interview: Interview): string[] {
  if (stylePolicy(interview).gate !== 'threshold') return [];
  const threshold = toFourPlaces(interview.rules.ambiguityThreshold);
  const floor = toFourPlaces(1 - 2 * threshold);
  const ambiguity = currentAmbiguity(interview);
  const tooAmbiguous = `Ambiguity is ${percent(ambiguity)}, over the ${percent(threshold)} threshold.`;
  return [
    ...(ambiguity > threshold ? [tooAmbiguous] : []),
    ...currentRows(interview)
      .filter((row) => toFourPlaces(row.score) < floor)
      .map((row) => `${row.name} is at ${percent(row.score)}, and needs ${percent(floor)}.`),
  ];
}

/** A threshold gate needs only the weighty items settled. */
function ledgerHolds(interview: Interview): string[] {
  const needsAll = stylePolicy(interview).gate === 'nothing-open';
  const counts = (item: Item): boolean =>
    needsAll ? isForUser(item) && !isOptional(item) : isWeighty(item);
  const open = weightiestFirst(interview.items).filter((item) => counts(item) && !isSettled(item));
  return [
    ...(open.length > 0 ? [`Not settled: ${titlesOf(open)}.`] : []),
    ...(needsAll && pendingLookUps(interview).length > 0 ? ['A look-up is still running.'] : []),
  ];
}

/** What holds the gate shut by the latest scores, a sentence each. */
export function gateHolds(interview: Interview): string[] {
  if (isQuick(interview)) {
    return unmetFacts(interview).map((fact) => `Missing: ${fact.description}.`);
  }
  if (!isOpened(interview)) return ['The idea has not been assessed yet.'];
  return [...scoreHolds(interview), ...ledgerHolds(interview)];
}

/** Never open on a stale score. */
export function isGateOpen(interview: Interview): boolean {
  return (isQuick(interview) || isScored(interview)) && gateHolds(interview).length === 0;
}
