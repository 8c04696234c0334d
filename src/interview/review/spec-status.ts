import { gateBlockers, isGateOpen } from '../clarity/clarity-gate';
import type { Interview } from '../interview-state';
import type { SpecStatus } from '../view-schema';
import { reviewedSpec } from './reviewed-spec';

export function criteriaBlockers(interview: Interview): string[] {
  return reviewedSpec(interview).criteria.length === 0 ? ['There is no acceptance criterion.'] : [];
}

/** Why the spec would not pass, a sentence each. */
export function specBlockers(interview: Interview): string[] {
  return [...gateBlockers(interview), ...criteriaBlockers(interview)];
}

export function getSpecStatus(interview: Interview): SpecStatus {
  const passes = isGateOpen(interview) && specBlockers(interview).length === 0;
  return passes ? 'PASSED' : 'BELOW_THRESHOLD_EARLY_EXIT';
}
