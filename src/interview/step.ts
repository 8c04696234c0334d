import { act } from './acting';
import type { Action } from './actions';
import type { Context } from './context';
import { dueEffects, hasCurrentDraft, type Effect } from './effects';
import type { Draft } from './ending/draft';
import { basisOf } from './ending/drafted-lines';
import { assumeWhatIsOpen } from './ending/outcome';
import { reopen, type Reopening } from './ending/reopening';
import type { Interview, InterviewerTag } from './interview';
import { applyAssessment, type Assessed } from './ledger/assessment';
import { applyLookUp, pendingLookUps, type LookedUp } from './ledger/look-ups';
import { withNotice } from './notices';
import { isOpened, isScored } from './progress';
import type { Gauging, ItemProposal, StandIn } from './proposal';
import { proceed, show } from './stages';
import { chooseRequired } from './styles/choosing';
import { advanceDeep, isAtCap } from './styles/deep';
import { advanceEarly, withEarlyItems } from './styles/early';
import { advanceGrill } from './styles/grill';
import { advanceQuick } from './styles/quick/advance';
import { isQuick } from './styles/quick/facts';
import { applyGauging } from './styles/quick/gauging';
import { withResearchItems } from './styles/research';
import { stylePolicy } from './styles/style-policies';
import { advanceDelegated, advanceUnasked, applyStandIns } from './styles/unattended';

export type Event =
  | Action
  | { type: 'explored'; context: Context }
  | { type: 'items-arrived'; items: ItemProposal[] }
  | ({ type: 'assessed' } & Assessed)
  | { type: 'gauged'; gauging: Gauging; through: number }
  | { type: 'looked-up'; itemId: string; result: LookedUp }
  | { type: 'drafted'; draft: Draft; through: number }
  | { type: 'spec-in-the-way'; existing: string }
  | { type: 'spec-written'; path: string; text: string }
  | { type: 'stood-in'; choices: StandIn[] }
  | ({ type: 'reopened' } & Reopening)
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

function apply(interview: Interview, event: Event): Interview {
  switch (event.type) {
    case 'explored':
      return interview.context
        ? interview
        : withResearchItems({ ...interview, context: event.context });
    case 'items-arrived':
      return withEarlyItems(interview, event.items);
    case 'assessed':
      return applyAssessment(interview, event);
    case 'gauged':
      return isQuick(interview) ? applyGauging(interview, event.gauging, event.through) : interview;
    case 'looked-up':
      return applyLookUp(interview, event.itemId, event.result);
    case 'drafted': {
      const draft = {
        ...event.draft,
        through: event.through,
        criteriaEdited: false,
        basis: basisOf(interview),
      };
      return isDue(interview, 'draft') ? { ...interview, draft } : interview;
    }
    case 'spec-in-the-way': {
      if (!isDue(interview, 'write-spec')) return interview;
      const conflict = { existing: event.existing, choice: null };
      return show({ ...interview, conflict }, { at: 'prompt', kind: 'replace-spec' });
    }
    case 'spec-written': {
      const written = {
        ...interview,
        spec: { path: event.path, text: event.text },
        conflict: null,
      };
      const isLast = isDue({ ...interview, stopped: false }, 'write-spec');
      return isLast ? show({ ...written, stopped: false }, { at: 'done' }) : written;
    }
    case 'reopened':
      return reopen(interview, event);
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
      return act(interview, event);
  }
}

function advanceOpen(interview: Interview): Interview {
  if (interview.answering === 'nobody') return advanceUnasked(interview);
  if (interview.answering === 'delegated') return advanceDelegated(interview);
  return stylePolicy(interview).asks === 'whole-frontier'
    ? advanceGrill(interview)
    : advanceDeep(interview);
}

/** After the asking: what is required, the review, then the spec. */
function advanceClosed(interview: Interview): Interview {
  if (!isScored(interview) || pendingLookUps(interview).length > 0) return interview;
  const required = isAtCap(interview) ? undefined : chooseRequired(interview);
  if (required) return show(interview, { at: 'round', asked: [required] });
  if (interview.course.confirmed) return assumeWhatIsOpen(interview);
  if (!hasCurrentDraft(interview)) return interview;
  return interview.answering === 'user'
    ? show(interview, { at: 'review' })
    : advanceClosed(proceed(interview, { confirmed: true }));
}

/** Fills an empty screen, if what it needs has arrived. Nothing on screen is ever replaced. */
function advance(interview: Interview): Interview {
  if (interview.stage.at !== 'working') return interview;
  if (isQuick(interview)) return advanceQuick(interview);
  if (!isOpened(interview)) return advanceEarly(interview);
  const next = interview.course.closed === null ? advanceOpen(interview) : interview;
  return next.course.closed === null ? next : advanceClosed(next);
}

/** All the rules of an interview. An event that does not fit throws a `ProblemError`. */
export function step(
  current: Interview,
  event: Event,
): { interview: Interview; effects: Effect[] } {
  const interview = advance(apply(current, event));
  return { interview, effects: dueEffects(interview) };
}
