import * as z from 'zod';
import { baselineSchema } from './baseline/baseline-store';
import { evaluationSchema } from './evaluation-result';
import { personaSchema, reframingSchema } from './run-progress';

/** It holds no command: what may be run comes from the user each time, never from a file. */
export const runStateSchema = z.object({
  mode: z.literal('ralph-ooo'),
  session_id: z.string(),
  request: z.string(),
  status: z.enum(['running', 'passed', 'failed', 'stopped']),
  /** How many iterations have been evaluated. */
  iteration: z.int().min(0),
  max_iterations: z.int(),
  last_checkpoint: z.enum(['started', 'worked', 'evaluated']),
  seed_path: z.string(),
  verification_history: z.array(
    z.object({
      iteration: z.int(),
      passed: z.boolean(),
      score: z.number(),
      timestamp: z.string(),
      failure: z.string(),
    }),
  ),
  spec_digest: z.string(),
  baseline: baselineSchema,
  evaluation: evaluationSchema.nullable(),
  /** The path of the last evaluation's report. */
  report: z
    .string()
    .regex(/^\.omc\/reports\/[\w-]+\/[\w-]+\.md$/)
    .nullable()
    .catch(null),
  /** Whether the agent wrote to any file in its last iteration. */
  has_changed: z.boolean(),
  /** A hash of the files as the iteration under way found them. */
  files_before: z.string().nullable(),
  internal_decisions: z.int(),
  views_used: z.array(personaSchema),
  reframing: reframingSchema.nullable(),
});
export type RunState = z.infer<typeof runStateSchema>;

/** A run that passed or used up its iterations can only start afresh. */
export function isResumable({ status, iteration, max_iterations: most }: RunState): boolean {
  return status !== 'passed' && iteration < most;
}
