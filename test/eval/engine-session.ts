import * as z from 'zod';
import { ProblemError, type Problem } from '../../src/common/problem-error';
import { formatLocation, type Answer } from '../../src/interview/question-schema';
import type { InterviewView, QuestionView, Screen } from '../../src/interview/view-schema';
import type { Model } from '../../src/models/model-port';
import type { FrontEnd } from '../../src/workflows/front-end';
import type { Conductor } from '../../src/workflows/interviews/conductor';
import { nextChange } from '../../src/workflows/session';
import type { Posed, Turn } from './result';

/** Far more than an interview or a plan shows, so that only a loop reaches it. */
export const MAX_SCREENS = 100;

const repliesSchema = z.object({
  replies: z
    .array(z.object({ text: z.string().nullable(), afterRound: z.int().optional() }))
    .default([]),
});

/** The interviewer's replies and findings since the last question. One on its way is null. */
function repliesIn(view: InterviewView): (string | null)[] {
  const { replies } = repliesSchema.parse(view);
  const last = view.rounds.length;
  return replies.filter(({ afterRound = last }) => afterRound >= last - 1).map(({ text }) => text);
}

/** No model means the built-in interviewer. */
export function frontEndWith(model: Model | null): FrontEnd {
  return {
    models: async () => model && { model, find: async () => undefined },
    unsavedText: () => undefined,
    askForProject: async () => undefined,
    log: console.error,
  };
}

/** Waits for the assessment too, so that the next question does not depend on who was faster. */
export async function restingScreen(conductor: Conductor): Promise<Screen> {
  for (;;) {
    const view = conductor.view();
    const { screen, clarity } = view;
    const isBusy = screen.at === 'waiting' || clarity.scoring || repliesIn(view).includes(null);
    if (screen.at === 'failure' || !isBusy) return screen;
    await nextChange(conductor);
  }
}

export function failureOf({ cause, remedy }: Problem): ProblemError {
  return new ProblemError('model-failed', cause, remedy);
}

/** `view` is missing for a plan's question. */
export function toPosed(question: QuestionView, view?: InterviewView): Posed {
  const { id, text, options, multiple, canDelegate, challenge, why, citations } = question;
  const cited = citations.map((each) => `${formatLocation(each)}: ${each.quote}`);
  const told = view ? [...repliesIn(view), ...view.notices] : [];
  return {
    ...{ id, text, options, multiple, canDelegate, challenge },
    ambiguity: view?.clarity.ambiguity ?? null,
    aside: [...told, why, ...cited].filter(Boolean).join('\n'),
  };
}

export function answerOf({ question, action, picked, typed }: Turn): Answer {
  return { itemId: question.id ?? '', action, options: picked, text: typed };
}
