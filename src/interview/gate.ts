import type { Interview } from './interview';
import { pendingLookUps } from './look-ups';
import { isForUser, isOptional, isSettled, isWeighty, titlesOf, weightiestFirst } from './ledger';
import { currentAmbiguity, currentRows, isOpened, isScored } from './progress';
import { isQuick, unmetFacts } from './quick/facts';
import { percent, toFourPlaces } from './scoring';

/** Scores do not gate the grill style: it is done when nothing is left. */
function grillHolds(interview: Interview): string[] {
  const open = weightiestFirst(interview.items).filter(
    (item) => isForUser(item) && !isOptional(item) && !isSettled(item),
  );
  return [
    ...(open.length > 0 ? [`Not settled: ${titlesOf(open)}.`] : []),
    ...(pendingLookUps(interview).length > 0 ? ['A look-up is still running.'] : []),
  ];
}

/** What holds the gate shut by the latest scores, a sentence each. */
export function gateHolds(interview: Interview): string[] {
  if (isQuick(interview))
    return unmetFacts(interview).map((fact) => `Missing: ${fact.description}.`);
  if (!isOpened(interview)) return ['The idea has not been assessed yet.'];
  if (interview.style === 'grill') return grillHolds(interview);
  const threshold = toFourPlaces(interview.rules.ambiguityThreshold);
  const floor = toFourPlaces(1 - 2 * threshold);
  const ambiguity = currentAmbiguity(interview);
  const tooAmbiguous = `Ambiguity is ${percent(ambiguity)}, over the ${percent(threshold)} threshold.`;
  const weighty = weightiestFirst(interview.items).filter(
    (item) => isWeighty(item) && !isSettled(item),
  );
  return [
    ...(ambiguity > threshold ? [tooAmbiguous] : []),
    ...currentRows(interview)
      .filter((row) => toFourPlaces(row.score) < floor)
      .map((row) => `${row.name} is at ${percent(row.score)}, and needs ${percent(floor)}.`),
    ...(weighty.length > 0 ? [`Not settled: ${titlesOf(weighty)}.`] : []),
  ];
}

/** Never open on a stale score. */
export function isGateOpen(interview: Interview): boolean {
  return (isQuick(interview) || isScored(interview)) && gateHolds(interview).length === 0;
}
