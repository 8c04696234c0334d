import { plural } from '../../common/text-helpers';
import { gateBlockers, isGateOpen } from '../clarity/clarity-gate';
import type { Interview } from '../interview-state';
import type { SpecStatus } from '../view-schema';
import { reviewedSpec } from './reviewed-spec';

/** What the spec's text lacks, whatever the ledger says. */
export function textBlockers(interview: Interview): string[] {
  const left = interview.source?.gapsLeft ?? 0;
  const gaps = plural(left, 'placeholder or open question', 'placeholders or open questions');
  return [
    ...(reviewedSpec(interview).criteria.length === 0 ? ['There is no acceptance criterion.'] : []),
    ...(left > 0 ? [`The file still has ${gaps}.`] : []),
  ];
}

/** Why the spec would not pass, a sentence each. */
export function specBlockers(interview: Interview): string[] {
  return [...gateBlockers(interview), ...textBlockers(interview)];
}

export function getSpecStatus(interview: Interview): SpecStatus {
  const passes = isGateOpen(interview) && specBlockers(interview).length === 0;
  return passes ? 'PASSED' : 'BELOW_THRESHOLD_EARLY_EXIT';
}
