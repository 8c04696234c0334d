import type { Course, Interview, Stage } from './interview';

export function show(interview: Interview, stage: Stage): Interview {
  return { ...interview, stage };
}

/** Clears the screen, so that the rules choose what comes next. */
export function proceed(interview: Interview, course: Partial<Course> = {}): Interview {
  return { ...interview, stage: { at: 'working' }, course: { ...interview.course, ...course } };
}

export function close(interview: Interview, why: NonNullable<Course['closed']>): Interview {
  return proceed(interview, { closed: why, offerExitAt: null });
}
