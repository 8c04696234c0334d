import { isQuestionBatch } from './agents/question-batch';
import { isGateOpen } from './clarity/clarity-gate';
import { hasAssessment, isScored } from './interview-selectors';
import type { Interview } from './interview-state';
import { pendingLookUps } from './ledger/apply-look-up';
import type { ChallengeMode } from './ledger/ledger-items';
import { pendingQuestion } from './replies/apply-replies';
import { nextChallengeToWrite } from './styles/challenge-schedule';
import { endsWithDeclinedChecklist, isLastChecklistShown } from './styles/closing-checklist';
import { isQuick } from './styles/quick/quick-facts';
import { isQuickAssessed } from './styles/quick/quick-style';
import { standInItems } from './styles/unattended-interview';

export type Effect =
  | { type: 'explore' }
  | { type: 'open'; through: number }
  | { type: 'assess'; through: number; challenge: ChallengeMode | null }
  | { type: 'assess-quick'; through: number }
  | { type: 'stand-in' }
  | { type: 'look-up'; itemIds: string[] }
  | { type: 'reply'; question: string; itemId: string | null }
  | { type: 'draft'; through: number }
  | { type: 'write-spec' }
  | { type: 'write-clarifications' };

export function hasCurrentDraft(interview: Interview): boolean {
  const { draft, rounds } = interview;
  return (
    draft?.through === rounds.length ||
    (draft?.through === rounds.length - 1 && endsWithDeclinedChecklist(interview))
  );
}

function mainEffect(interview: Interview): Effect | undefined {
  const { stage, course, rounds } = interview;
  const through = rounds.length;
  if (isQuestionBatch(interview))
    return stage.at === 'working' ? { type: 'write-clarifications' } : undefined;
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
  // Most people turn the last checklist down, and then need not wait for the draft.
  const mayDraftAhead =
    isLastChecklistShown(interview) && isGateOpen(interview) && !hasCurrentDraft(interview);
  // An agent that leads does one task at a time, so a wasted draft would hold up the next.
  if (mayDraftAhead && !interview.caller) return { type: 'draft', through };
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
  const itemIds = pendingLookUps(interview).map(({ id }) => id);
  const waiting = pendingQuestion(interview);
  return [
    ...(main ? [main] : []),
    ...(itemIds.length > 0 ? [{ type: 'look-up', itemIds } as const] : []),
    ...(waiting
      ? [{ type: 'reply', question: waiting.question, itemId: waiting.itemId } as const]
      : []),
  ];
}
