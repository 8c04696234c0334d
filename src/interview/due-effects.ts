import { nextChallengeToWrite } from './styles/challenge-schedule';
import type { Interview } from './interview-state';
import type { ChallengeMode } from './ledger/ledger-items';
import { pendingLookUps } from './ledger/apply-look-up';
import { hasAssessment, isScored } from './interview-selectors';
import { standInItems } from './styles/unattended-interview';
import { isQuickAssessed } from './styles/quick/quick-style';
import { isQuick } from './styles/quick/quick-facts';

export type Effect =
  | { type: 'explore' }
  | { type: 'open'; through: number }
  | { type: 'assess'; through: number; challenge: ChallengeMode | null }
  | { type: 'assess-quick'; through: number }
  | { type: 'stand-in' }
  | { type: 'look-up'; itemId: string }
  | { type: 'draft'; through: number }
  | { type: 'write-spec' };

export function hasCurrentDraft({ draft, rounds }: Interview): boolean {
  return draft?.through === rounds.length;
}

function mainEffect(interview: Interview): Effect | undefined {
  const { stage, course, rounds } = interview;
  const through = rounds.length;
  if (!interview.context) return { type: 'explore' };
  if (isQuick(interview)) {
    if (!isQuickAssessed(interview)) return { type: 'assess-quick', through };
  } else if (!hasAssessment(interview)) {
    return { type: 'open', through: rounds.filter(({ kind }) => kind === 'imported').length };
  } else if (interview.isRereadDue) {
    return { type: 'open', through };
  } else if (!isScored(interview)) {
    return { type: 'assess', through, challenge: nextChallengeToWrite(interview) };
  }
  if (stage.at !== 'working') return undefined;
  if (standInItems(interview).length > 0) return { type: 'stand-in' };
  if (pendingLookUps(interview).length > 0) return undefined;
  const isWorded = isQuick(interview) || hasCurrentDraft(interview);
  return course.confirmed && isWorded ? { type: 'write-spec' } : { type: 'draft', through };
}

/**
 * The effects that an interview is waiting for. They are derived from the state alone, so one that
 * a crash or Cancel interrupted is due again.
 */
export function dueEffects(interview: Interview): Effect[] {
  if (interview.stopped || interview.stage.at === 'done') return [];
  const main = mainEffect(interview);
  const [lookUp] = pendingLookUps(interview);
  return [
    ...(main ? [main] : []),
    ...(lookUp ? [{ type: 'look-up', itemId: lookUp.id } as const] : []),
  ];
}
