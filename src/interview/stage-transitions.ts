import type { AskingState, Interview, InterviewStage } from './interview-state';

export function setStage(interview: Interview, stage: InterviewStage): Interview {
  return { ...interview, stage };
}

/** Sets the stage to `working`, so that `step` chooses what comes next. */
export function clearStage(interview: Interview, course: Partial<AskingState> = {}): Interview {
  return { ...interview, stage: { at: 'working' }, course: { ...interview.course, ...course } };
}

export function endQuestions(
  interview: Interview,
  why: NonNullable<AskingState['closed']>,
): Interview {
  return clearStage(interview, { closed: why, offerExitAt: null });
}
