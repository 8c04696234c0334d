import { gateHolds, isGateOpen } from '../clarity/gate';
import type { Interview } from '../interview';
import { traceSpec } from './trace';
import type { SpecStatus } from '../view';

export function criteriaHolds(interview: Interview): string[] {
  return traceSpec(interview).criteria.length === 0 ? ['There is no acceptance criterion.'] : [];
}

/** Why the spec would not pass, a sentence each. */
export function specHolds(interview: Interview): string[] {
  return [...gateHolds(interview), ...criteriaHolds(interview)];
}

export function specStatusOf(interview: Interview): SpecStatus {
  const passes = isGateOpen(interview) && specHolds(interview).length === 0;
  return passes ? 'PASSED' : 'BELOW_THRESHOLD_EARLY_EXIT';
}
