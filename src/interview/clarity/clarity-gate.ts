import {
  currentAmbiguity,
  currentScoreRows,
  hasAssessment,
  isReadByModel,
  isScored,
} from '../interview-selectors';
import type { Interview } from '../interview-state';
import { pendingLookUps } from '../ledger/apply-look-up';
import {
  formatItemTitles,
  isForUser,
  isImportant,
  isOptional,
  isSettled,
  type Item,
  sortByImportance,
} from '../ledger/ledger-items';
import { describeScore } from '../review/spec-verdict';
import { isQuick, unmetFacts } from '../styles/quick/quick-facts';
import { stylePolicy } from '../styles/style-policies';
import { formatPercent, roundToFourPlaces } from './ambiguity-score';

/** What the scores lack, in a style that they gate. */
export function scoreBlockers(interview: Interview): string[] {
  if (stylePolicy(interview).gate !== 'threshold') return [];
  const threshold = roundToFourPlaces(interview.rules.ambiguityThreshold);
  const floor = roundToFourPlaces(1 - 2 * threshold);
  const ambiguity = currentAmbiguity(interview);
  const tooAmbiguous = `${isReadByModel(interview) ? 'Ambiguity' : 'The open share of the checklist'} is ${formatPercent(ambiguity)}, over the ${formatPercent(threshold)} threshold.`;
  return [
    ...(ambiguity > threshold ? [tooAmbiguous] : []),
    ...currentScoreRows(interview)
      .filter((row) => roundToFourPlaces(row.score) < floor)
      .map(
        (row) =>
          `${row.name} is at ${formatPercent(row.score)}, and needs ${formatPercent(floor)}.`,
      ),
  ];
}

/** A threshold gate needs only the important items settled. */
function ledgerBlockers(interview: Interview): string[] {
  const needsAll = stylePolicy(interview).gate === 'nothing-open';
  const counts = (item: Item): boolean =>
    needsAll ? isForUser(item) && !isOptional(item) : isImportant(item);
  const open = sortByImportance(interview.items).filter((item) => counts(item) && !isSettled(item));
  return [
    ...(open.length > 0 ? [`Not settled: ${formatItemTitles(open)}.`] : []),
    ...(needsAll && pendingLookUps(interview).length > 0 ? ['A look-up is still running.'] : []),
  ];
}

/** Why the gate is closed, going by the latest scores. One sentence for each reason. */
export function gateBlockers(interview: Interview): string[] {
  if (isQuick(interview)) {
    return unmetFacts(interview).map((fact) => `Missing: ${fact.description}.`);
  }
  if (!hasAssessment(interview)) return ['The idea has not been assessed yet.'];
  return [...scoreBlockers(interview), ...ledgerBlockers(interview)];
}

/** The gate stays closed until the scores cover the latest answer. */
export function isGateOpen(interview: Interview): boolean {
  return (isQuick(interview) || isScored(interview)) && gateBlockers(interview).length === 0;
}

export function describeCurrentScore(interview: Interview): string {
  return describeScore(formatPercent(currentAmbiguity(interview)), !isReadByModel(interview));
}
