import * as z from 'zod';
import { citationSchema } from '../interview/question-schema';
import { roundToFourPlaces } from '../interview/clarity/ambiguity-score';

export const ACCEPTABLE_DRIFT = 0.3;

export const commandResultSchema = z.object({
  command: z.string(),
  /** `not-run`: one before it failed. */
  state: z.enum(['passed', 'failed', 'timed-out', 'not-run']),
  output: z.string(),
});
export type CommandResult = z.infer<typeof commandResultSchema>;

export const criterionVerdictSchema = z.object({
  id: z.string(),
  text: z.string(),
  verdict: z.enum(['met', 'not-met', 'cannot-tell', 'not-judged']),
  reason: z.string(),
  citations: z.array(citationSchema),
});
export type CriterionVerdict = z.infer<typeof criterionVerdictSchema>;

const share = z.number().min(0).max(1);
export const driftSchema = z.object({ goal: share, constraints: share, ontology: share });
export type Drift = z.infer<typeof driftSchema>;

export const evaluationSchema = z.object({
  checks: z.array(commandResultSchema),
  criteria: z.array(criterionVerdictSchema),
  /** Null unless a model judged it. */
  drift: driftSchema.extend({ total: z.number() }).nullable(),
  /** Weakened tests, and a spec that the agent edited. Nothing passes until the user accepts them. */
  flags: z.array(z.string()),
  hasModel: z.boolean(),
  /** How many judgements the verdicts rest on: 0, 1 or 3. */
  judgements: z.int(),
  changedFiles: z.array(z.string()),
  score: z.number(),
  passed: z.boolean(),
});
export type Evaluation = z.infer<typeof evaluationSchema>;

export function totalDrift({ goal, constraints, ontology }: Drift): number {
  return roundToFourPlaces(0.5 * goal + 0.3 * constraints + 0.2 * ontology);
}

/** With no model the commands alone count. "Cannot tell" is no pass. */
export function scoreEvaluation(found: Omit<Evaluation, 'score' | 'passed'>): Evaluation {
  const results = [
    ...found.checks.map(({ state }) => state === 'passed'),
    ...(found.hasModel ? found.criteria.map(({ verdict }) => verdict === 'met') : []),
  ];
  const score = roundToFourPlaces(results.filter(Boolean).length / Math.max(1, results.length));
  const isOnCourse = (found.drift?.total ?? 0) <= ACCEPTABLE_DRIFT;
  const passed =
    results.length > 0 && results.every(Boolean) && isOnCourse && found.flags.length === 0;
  return { ...found, score, passed };
}

/** Why it did not pass, a sentence each. */
export function failureReasons({ checks, criteria, drift, flags }: Evaluation): string[] {
  const broken = checks.filter(({ state }) => state === 'failed' || state === 'timed-out');
  const unmet = criteria.filter(
    ({ verdict }) => verdict === 'not-met' || verdict === 'cannot-tell',
  );
  return [
    ...broken.map(
      ({ command, state }) => `\`${command}\` ${state === 'failed' ? 'failed' : 'timed out'}.`,
    ),
    ...unmet.map(
      ({ id, verdict, reason }) =>
        `${id} ${verdict === 'not-met' ? 'is not met' : 'cannot be told'}: ${reason}`,
    ),
    ...(drift && drift.total > ACCEPTABLE_DRIFT
      ? [`The work has drifted from the spec (${drift.total}).`]
      : []),
    ...flags,
  ];
}
