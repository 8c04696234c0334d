import type { AskingState, Interview, InterviewStage } from './interview-state';
import { findItem, isSettled } from './ledger/ledger-items';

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

/** The user wants nothing built after all. Reopening goes on with the questions. */
export function endWithoutSpec(interview: Interview): Interview {
  return setStage(clearStage(interview, { closed: 'settled', confirmed: true }), { at: 'done' });
}

/** A question that is no longer open leaves the screen, unless the user has begun to answer it. */
export function withoutClosedQuestions(interview: Interview): Interview {
  const { stage, items, unsent } = interview;
  if (stage.at !== 'round') return interview;
  const asked = stage.asked.filter(({ itemId }) => {
    const item = findItem(items, itemId);
    return !item || !isSettled(item) || unsent.some((answer) => answer.itemId === itemId);
  });
  if (asked.length === stage.asked.length) return interview;
  return asked.length > 0 ? setStage(interview, { at: 'round', asked }) : clearStage(interview);
}
