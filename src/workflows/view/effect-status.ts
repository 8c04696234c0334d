import type { Effect } from '../../interview/due-effects';
import type { Interview } from '../../interview/interview-state';
import type { Problem } from '../../common/problem-error';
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
};

export function failedStatus(effect: Effect, problem: Problem): EffectStatus {
  const inCall = effect.type !== 'explore' && effect.type !== 'write-spec';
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
