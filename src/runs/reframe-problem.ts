import * as z from 'zod';
import { roundToFourPlaces } from '../interview/clarity/ambiguity-score';
import { promptSection } from '../interviewers/model/prompt-sections';
import { optionalList } from '../interviewers/model/reply-schemas';
import { fitMessages } from '../models/fit-messages';
import type { ModelCallOptions, Model } from '../models/model-port';
import { askStructured } from '../models/structured-reply';
import { formatSpecForModel } from '../specs/spec-for-model';
import type { Spec } from '../specs/spec-types';
import { REFRAMER_INSTRUCTIONS } from './run-instructions';
import type { Persona, Reframing } from './run-progress';

/** Each persona's stance, and the general steps that it offers when there is no model. */
export const PERSONAS: Record<Persona, { stance: string; steps: string[] }> = {
  hacker: {
    stance: 'Make it work first, by the most direct honest route, and tidy afterwards.',
    steps: [
      'Get the one failing case to pass with the plainest code that is really right.',
      'Only then generalise it, running the checks after each change.',
    ],
  },
  contrarian: {
    stance: 'Something that every attempt took for granted is false.',
    steps: [
      'List what the attempts assumed about the cause, the inputs and the environment.',
      'Test the surest of those assumptions directly, before changing any code.',
    ],
  },
  simplifier: {
    stance: 'Too much is being attempted at once. Cut it to the least that is worth having.',
    steps: [
      'Pick the one criterion that matters most, and set the others aside.',
      'Remove the code that only the others needed.',
    ],
  },
  architect: {
    stance: 'The structure is what is wrong, so each local fix breaks something else.',
    steps: [
      'Find the state or the code that the failures share.',
      'Restructure it so that each behaviour can be right by itself, then mend them.',
    ],
  },
  researcher: {
    stance: 'Information is missing. Stop changing code, and find it.',
    steps: [
      'Reproduce the failure in the smallest case, and print the real values.',
      'Read the source or the documentation of whatever behaves unexpectedly.',
    ],
  },
};

interface Attempt {
  score: number;
  /** The same for two attempts that failed in the same way. */
  failure: string;
}

/** The personas that suit how the attempts are stuck, in the order to try them. */
export function suggestPersonas(attempts: Attempt[]): Persona[] {
  const [a, b, c, d] = attempts.toReversed();
  if (!a || !b || !c) return [];
  if (a.failure === b.failure && b.failure === c.failure) return ['hacker', 'contrarian'];
  if (a.failure === c.failure && b.failure === d?.failure) return ['simplifier', 'architect'];
  const scores = [a.score, b.score, c.score];
  return roundToFourPlaces(Math.max(...scores) - Math.min(...scores)) <= 0.01
    ? ['researcher', 'architect']
    : [];
}

const replySchema = z.object({
  reframing: z.string(),
  steps: optionalList(z.string()),
  changesSpec: z.boolean().default(false),
});

export interface StuckProblem {
  spec: Spec | null;
  /** What goes wrong: the user's account, or the evidence of the last failure. */
  trouble: string;
}

export async function reframeProblem(
  persona: Persona,
  impasse: StuckProblem,
  model: Model | null,
  options: ModelCallOptions,
): Promise<Reframing> {
  const { stance, steps } = PERSONAS[persona];
  const cutsScope = persona === 'simplifier';
  if (!model) return { persona, text: stance, steps, changesSpec: cutsScope };
  const messages = fitMessages(model, {
    system: REFRAMER_INSTRUCTIONS,
    before: [impasse.spec ? formatSpecForModel(impasse.spec) : ''],
    optional: [],
    after: [
      promptSection('What goes wrong', [JSON.stringify(impasse.trouble)]),
      promptSection('View', [`The ${persona}: ${stance}`]),
    ],
  });
  const reply = await askStructured(model, {
    ...options,
    name: 'reframing',
    schema: replySchema,
    messages,
  });
  return {
    persona,
    text: reply.reframing,
    steps: reply.steps,
    changesSpec: cutsScope || reply.changesSpec,
  };
}
