import type { Problem } from '../common/problem-error';
import { isQuestionBatch } from './agents/question-batch';
import { applyAction } from './apply-action';
import { dueEffects, type Effect, hasCurrentDraft } from './due-effects';
import { withNotice } from './interview-notices';
import { hasAssessment, isScored } from './interview-selectors';
import type { Interview, InterviewerTag } from './interview-state';
import type { ItemProposal, QuickAssessment, StandInAnswer } from './interviewer-port';
import { type AnswerReading, applyAnswerReading } from './ledger/apply-answer-reading';
import { applyAssessment, type AssessmentResult } from './ledger/apply-assessment';
import {
  applyLookUp,
  type LookUpResult,
  pendingLookUps,
  withCodeRead,
} from './ledger/apply-look-up';
import { callsWorkOff } from './ledger/premise-questions';
import { applyReply, applyReplyFailure } from './replies/apply-replies';
import type { CitedText } from './replies/reply-state';
import { applyDraft } from './review/apply-draft';
import { reopenInterview, type ReopenRequest } from './review/reopen-interview';
import type { SpecDraft } from './review/spec-draft';
import { markOpenItemsAssumed } from './review/unsettled-items';
import type { SourceSpec } from './review/written-lines';
import { clearStage, endWithoutSpec, setStage, withoutClosedQuestions } from './stage-transitions';
import { withResearchItems } from './styles/autoresearch-items';
import { chooseRequired } from './styles/choose-question';
import { advanceDeep, isAtRoundLimit } from './styles/deep-style';
import { advanceEarly, withEarlyItems } from './styles/early-questions';
import { advanceGrill } from './styles/grill-style';
import { applyQuickAssessment } from './styles/quick/quick-assessment';
import { isQuick } from './styles/quick/quick-facts';
import { advanceQuick } from './styles/quick/quick-style';
import { stylePolicy } from './styles/style-policies';
import {
  advanceDelegated,
  advanceWithoutQuestions,
  applyStandIns,
} from './styles/unattended-interview';
import type { UserAction } from './user-actions';
import type { KeptRead, WorkspaceContext } from './workspace-context';

export type InterviewEvent =
  | UserAction
  | { type: 'relayed'; action: UserAction }
  | { type: 'caller-left' }
  | { type: 'clarifications-written' }
  | { type: 'explored'; context: WorkspaceContext }
  | { type: 'items-arrived'; items: ItemProposal[] }
  | ({ type: 'assessed' } & AssessmentResult)
  | { type: 'quick-assessed'; assessment: QuickAssessment; through: number }
  | { type: 'answers-read'; reading: AnswerReading; through: number }
  | { type: 'looked-up'; itemIds: string[]; result: LookUpResult }
  | { type: 'code-read'; reads: KeptRead[]; steps: number }
  | { type: 'replied'; question: string; reply: CitedText }
  | { type: 'reply-failed'; problem: Problem | null }
  | { type: 'drafted'; draft: SpecDraft; through: number; source?: SourceSpec }
  | { type: 'spec-in-the-way'; existing: string }
  | { type: 'spec-written'; path: string; text: string; source?: SourceSpec; notices?: string[] }
  | { type: 'stood-in'; choices: StandInAnswer[] }
  | ({ type: 'reopened' } & ReopenRequest)
  | { type: 'switched'; interviewer: InterviewerTag }
  | { type: 'used'; usage: Interview['usage'] }
  | { type: 'noticed'; text: string };

function isDue(interview: Interview, type: Effect['type']): boolean {
  return dueEffects(interview).some((effect) => effect.type === type);
}

function withUsage(interview: Interview, more: Interview['usage']): Interview {
  const { calls, inputTokens, outputTokens } = interview.usage;
  const usage = {
    calls: calls + more.calls,
    inputTokens: inputTokens + more.inputTokens,
    outputTokens: outputTokens + more.outputTokens,
  };
  return { ...interview, usage };
}

function apply(interview: Interview, event: InterviewEvent): Interview {
  switch (event.type) {
    case 'relayed': {
      const next = applyAction(interview, event.action);
      const rounds = next.rounds.map((round) =>
        round.number > interview.rounds.length ? { ...round, isRelayed: true as const } : round,
      );
      return { ...next, rounds, isRelayed: true };
    }
    case 'caller-left':
      return interview.caller?.role === 'leads' ? { ...interview, caller: null } : interview;
    case 'clarifications-written':
      return isDue(interview, 'write-clarifications')
        ? setStage(interview, { at: 'done' })
        : interview;
    case 'explored':
      return interview.context
        ? interview
        : withResearchItems({ ...interview, context: event.context });
    case 'items-arrived':
      return withEarlyItems(interview, event.items);
    case 'assessed':
      return withoutClosedQuestions(applyAssessment(interview, event));
    case 'answers-read':
      return withoutClosedQuestions(applyAnswerReading(interview, event.reading, event.through));
    case 'quick-assessed':
      return isQuick(interview)
        ? applyQuickAssessment(interview, event.assessment, event.through)
        : interview;
    case 'looked-up':
      return withoutClosedQuestions(applyLookUp(interview, event.itemIds, event.result));
    case 'code-read':
      return withCodeRead(interview, event.reads, event.steps);
    case 'replied':
      return applyReply(interview, event.question, event.reply);
    case 'reply-failed':
      return applyReplyFailure(interview, event.problem);
    case 'drafted':
      return isDue(interview, 'draft')
        ? applyDraft(
            { ...interview, source: event.source ?? interview.source },
            event.draft,
            event.through,
          )
        : interview;
    case 'spec-in-the-way': {
      if (!isDue(interview, 'write-spec')) return interview;
      const conflict = { existing: event.existing, choice: null };
      const kind = interview.source?.path ? 'apply-changes' : 'replace-spec';
      return setStage({ ...interview, conflict }, { at: 'prompt', kind });
    }
    case 'spec-written': {
      const written = {
        ...(event.notices ?? []).reduce(withNotice, interview),
        spec: { path: event.path, text: event.text },
        source: event.source ?? interview.source,
        conflict: null,
      };
      const isLast = isDue({ ...interview, stopped: false }, 'write-spec');
      return isLast ? setStage({ ...written, stopped: false }, { at: 'done' }) : written;
    }
    case 'reopened':
      return reopenInterview(interview, event);
    case 'stood-in':
      return isDue(interview, 'stand-in') ? applyStandIns(interview, event.choices) : interview;
    case 'switched':
      return interview.stage.at === 'done'
        ? interview
        : { ...interview, interviewer: event.interviewer };
    case 'used':
      return withUsage(interview, event.usage);
    case 'noticed':
      return withNotice(interview, event.text);
    default:
      return applyAction(interview, event);
  }
}

function advanceOpen(interview: Interview): Interview {
  if (interview.answering === 'nobody') return advanceWithoutQuestions(interview);
  if (interview.answering === 'delegated') return advanceDelegated(interview);
  return stylePolicy(interview).asks === 'whole-frontier'
    ? advanceGrill(interview)
    : advanceDeep(interview);
}

/** Once the questions have ended: ask any required item, show the review, then write the spec. */
function advanceClosed(interview: Interview): Interview {
  if (!isScored(interview) || pendingLookUps(interview).length > 0) return interview;
  const required = isAtRoundLimit(interview) ? undefined : chooseRequired(interview);
  if (required) return setStage(interview, { at: 'round', asked: [required] });
  if (interview.course.confirmed) return markOpenItemsAssumed(interview);
  if (!hasCurrentDraft(interview)) return interview;
  return interview.answering === 'user'
    ? setStage(interview, { at: 'review' })
    : advanceClosed(clearStage(interview, { confirmed: true }));
}

/**
 * Chooses the next stage while the interview is `working`. A question or prompt on screen is never
 * replaced.
 */
function advance(interview: Interview): Interview {
  if (interview.stage.at !== 'working' || isQuestionBatch(interview)) return interview;
  if (interview.items.some(callsWorkOff)) return endWithoutSpec(interview);
  if (isQuick(interview)) return advanceQuick(interview);
  if (!hasAssessment(interview)) return advanceEarly(interview);
  const next = interview.course.closed === null ? advanceOpen(interview) : interview;
  return next.course.closed === null ? next : advanceClosed(next);
}

/** All the rules of an interview. An event that does not fit throws a `ProblemError`. */
export function step(
  current: Interview,
  event: InterviewEvent,
): { interview: Interview; effects: Effect[] } {
  const interview = advance(apply(current, event));
  return { interview, effects: dueEffects(interview) };
}
