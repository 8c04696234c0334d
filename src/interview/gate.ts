import type { Interview } from './interview';
import { isSettled, isWeighty, titlesOf, weightiestFirst } from './ledger';
import { currentAmbiguity, currentRows, isOpened, isScored } from './progress';
import { isQuick, unmetFacts } from './quick/facts';
import { percent, toFourPlaces } from './scoring';

/** What holds the gate shut by the latest scores, a sentence each. */
export function gateHolds(interview: Interview): string[] {
  if (isQuick(interview))
    return unmetFacts(interview).map((fact) => `Missing: ${fact.description}.`);
  if (!isOpened(interview)) return ['The idea has not been assessed yet.'];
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
