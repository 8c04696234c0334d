import type { Problem } from '../../common/problem-error';
import { dueEffects, type Effect } from '../../interview/due-effects';
import type { Interview } from '../../interview/interview-state';
import type { Screen } from '../../interview/view-schema';

/** What this process is doing for an interview. None of it is stored. */
export type EffectStatus =
  | { is: 'idle' }
  | { is: 'running'; effect: Effect; since: number; progress: string }
  | { is: 'failed'; problem: Problem; inCall: boolean };

export const CANCELLED_STATUS: EffectStatus = {
  is: 'failed',
  problem: { cause: 'Cancelled.', remedy: 'Your answers are saved. Retry when you are ready.' },
  inCall: true,
};

const OTHER_WINDOW_PROBLEM: Problem = {
  cause: 'Another window is working on this interview.',
  remedy: 'Go on there, or retry to take it over.',
};

const PROGRESS_LABELS: Record<Effect['type'], string> = {
  explore: 'Exploring the workspace',
  open: 'Working out what to ask',
  assess: 'Assessing your answer',
  'stand-in': 'Answering in your place',
  'assess-quick': 'Checking the facts',
  'look-up': 'Looking something up in the workspace',
  reply: 'Answering your question',
  draft: 'Drafting the spec for your review',
  'write-spec': 'Writing the spec',
  'write-clarifications': 'Saving your answers',
};

export function failedStatus(effect: Effect, problem: Problem): EffectStatus {
  const inCall = !['explore', 'write-spec', 'write-clarifications'].includes(effect.type);
  return { is: 'failed', problem, inCall };
}

/** The screen of an interview that has nothing for the user yet. */
export function workingScreen(interview: Interview, activity: EffectStatus): Screen {
  switch (activity.is) {
    case 'running': {
      const doing = activity.progress || PROGRESS_LABELS[activity.effect.type];
      return { at: 'waiting', doing, since: activity.since };
    }
    case 'failed': {
      const aboutModel = activity.inCall && interview.interviewer.kind === 'model';
      return { at: 'failure', problem: activity.problem, aboutModel };
    }
    case 'idle':
      return { at: 'failure', problem: OTHER_WINDOW_PROBLEM, aboutModel: false };
  }
}

/** For an interview whose effects an agent's server runs. Undefined while nothing is due. */
export function agentStatus(
  interview: Interview,
  isPresent: boolean,
  since: number,
): EffectStatus | undefined {
  const [effect] = dueEffects(interview);
  const name = interview.caller?.name ?? '';
  if (isPresent) return effect && { is: 'running', effect, since, progress: `Waiting for ${name}` };
  if (interview.stage.at === 'done') return undefined;
  const remedy =
    'Your answers are kept. Ask it to go on with the interview, or go on here with another interviewer.';
  return { is: 'failed', problem: { cause: `${name} has gone away.`, remedy }, inCall: true };
}
