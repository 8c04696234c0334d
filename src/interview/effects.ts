import { comingChallenge } from './challenges';
import type { Interview } from './interview';
import type { ChallengeMode } from './ledger';
import { isOpened, isScored } from './progress';

export type Effect =
  | { type: 'explore' }
  | { type: 'open'; through: number }
  | { type: 'assess'; through: number; challenge: ChallengeMode | null }
  | { type: 'draft'; through: number }
  | { type: 'write-spec' };

export function hasCurrentDraft({ draft, rounds }: Interview): boolean {
  return draft?.through === rounds.length;
}

/**
 * The work that an interview is waiting for. It follows from the state alone, so whatever a crash
 * or a Cancel cut short is simply due again.
 */
export function dueEffects(interview: Interview): Effect[] {
  const { stage, course, rounds } = interview;
  if (interview.stopped || stage.at === 'done') return [];
  if (!interview.context) return [{ type: 'explore' }];
  if (!isOpened(interview)) {
    return [{ type: 'open', through: rounds.filter(({ kind }) => kind === 'imported').length }];
  }
  const through = rounds.length;
  if (!isScored(interview)) {
    return [{ type: 'assess', through, challenge: comingChallenge(interview) }];
  }
  if (stage.at !== 'working') return [];
  return [course.confirmed ? { type: 'write-spec' } : { type: 'draft', through }];
}
