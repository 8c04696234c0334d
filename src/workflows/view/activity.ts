import type { Effect } from '../../interview/effects';
import type { Interview } from '../../interview/interview';
import type { Problem } from '../../interview/problem';
import type { Screen } from '../../interview/view';

/** What this process is doing for an interview. None of it is stored. */
export type Activity =
  | { is: 'idle' }
  | { is: 'running'; effect: Effect; since: number; progress: string }
  | { is: 'failed'; problem: Problem; inCall: boolean };

export const CANCELLED: Activity = {
  is: 'failed',
  problem: { cause: 'Cancelled.', remedy: 'Your answers are saved. Retry when you are ready.' },
  inCall: true,
};

const ELSEWHERE: Problem = {
  cause: 'Another window is working on this interview.',
  remedy: 'Go on there, or retry to take it over.',
};

const DOING: Record<Effect['type'], string> = {
  explore: 'Exploring the workspace',
  open: 'Working out what to ask',
  assess: 'Assessing your answer',
  'stand-in': 'Answering in your place',
  gauge: 'Checking the facts',
  'look-up': 'Looking something up in the workspace',
  draft: 'Drafting the spec for your review',
  'write-spec': 'Writing the spec',
};

export function failureOf(effect: Effect, problem: Problem): Activity {
  const inCall = effect.type !== 'explore' && effect.type !== 'write-spec';
  return { is: 'failed', problem, inCall };
}

/** The screen of an interview that has nothing for the user yet. */
export function workingScreen(interview: Interview, activity: Activity): Screen {
  switch (activity.is) {
    case 'running': {
      const doing = activity.progress || DOING[activity.effect.type];
      return { at: 'waiting', doing, since: activity.since };
    }
    case 'failed': {
      const aboutModel = activity.inCall && interview.interviewer.kind === 'model';
      return { at: 'failure', problem: activity.problem, aboutModel };
    }
    case 'idle':
      return { at: 'failure', problem: ELSEWHERE, aboutModel: false };
  }
}
