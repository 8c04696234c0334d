import { gateHolds, isGateOpen } from './gate';
import type { Interview } from './interview';
import { traceSpec } from './trace';
import type { SpecStatus } from './view';

/** Why the spec would not pass, a sentence each. */
export function specHolds(interview: Interview): string[] {
  const isUntestable = traceSpec(interview).criteria.length === 0;
  return [...gateHolds(interview), ...(isUntestable ? ['There is no acceptance criterion.'] : [])];
}

export function specStatusOf(interview: Interview): SpecStatus {
  const passes = isGateOpen(interview) && specHolds(interview).length === 0;
  return passes ? 'PASSED' : 'BELOW_THRESHOLD_EARLY_EXIT';
}
