import * as z from 'zod';
import { evaluationSchema } from './evaluation-result';

export const personaSchema = z.enum([
  'hacker',
  'contrarian',
  'simplifier',
  'architect',
  'researcher',
]);
export type Persona = z.infer<typeof personaSchema>;

export const reframingSchema = z.object({
  persona: personaSchema,
  text: z.string(),
  steps: z.array(z.string()),
  /** It cuts scope or goes against the spec, so it needs the user's consent. */
  changesSpec: z.boolean(),
});
export type Reframing = z.infer<typeof reframingSchema>;

export const generationSchema = z.object({
  number: z.int(),
  path: z.string(),
  /** Of its ontology to that of the generation before. */
  similarity: z.number(),
  wonder: z.array(z.string()),
  /** Against the generation before, in unified form. */
  diff: z.string(),
});
export type Generation = z.infer<typeof generationSchema>;

/** A run, an evaluation, an evolution or a reframing, as the user follows it. */
export const runProgressSchema = z.object({
  kind: z.literal('run'),
  activity: z.enum(['run', 'evaluate', 'evolve', 'unstuck']),
  title: z.string(),
  /** The spec, or the file that holds a typed task. */
  subject: z.string().nullable(),
  iteration: z.int(),
  maxIterations: z.int(),
  /** The last few things that the agent did, oldest first. */
  doings: z.array(z.string()),
  history: z.array(z.object({ iteration: z.int(), passed: z.boolean(), score: z.number() })),
  evaluation: evaluationSchema.nullable(),
  report: z.string().nullable(),
  reframing: reframingSchema.nullable(),
  generations: z.array(generationSchema),
  /** Null until the end. An evolution has passed when it converged. */
  outcome: z.object({ passed: z.boolean(), cause: z.string() }).nullable(),
});
export type RunProgress = z.infer<typeof runProgressSchema>;

export function createRunProgress(
  head: Pick<RunProgress, 'activity' | 'title' | 'subject'>,
): RunProgress {
  const nothing = { evaluation: null, report: null, reframing: null, outcome: null };
  return {
    kind: 'run',
    ...head,
    iteration: 0,
    maxIterations: 0,
    doings: [],
    history: [],
    generations: [],
    ...nothing,
  };
}
