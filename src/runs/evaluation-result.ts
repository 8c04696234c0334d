import * as z from 'zod';
import { listSome } from '../common/text-helpers';
import { citationSchema } from '../interview/question-schema';
import { roundToFourPlaces } from '../interview/clarity/ambiguity-score';

export const ACCEPTABLE_DRIFT = 0.3;
export const UNJUDGED_PASS = 'Commands passed; criteria not checked';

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
  /** Such as a pass that depends on a changed test. Nothing passes until the user accepts them. */
  flags: z.array(z.string()),
  /** Behind such a flag: how the checks were changed, and what the originals printed. */
  recheck: z.object({ diff: z.string(), output: z.string() }).nullable().default(null),
  /** What a reader of the verdict must know, though it fails nothing. */
  notes: z.array(z.string()).default([]),
  /** Changed files that the judge did not see in full. */
  unseen: z.array(z.string()).default([]),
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

export function areCriteriaJudged(evaluation: Evaluation | null | undefined): boolean {
  return evaluation?.criteria.some(({ verdict }) => verdict !== 'not-judged') ?? false;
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

/** What follows the verdict itself: why it failed, and what a pass does not cover. */
export function verdictDetails(evaluation: Evaluation): string[] {
  const { passed, flags, notes, unseen, hasModel } = evaluation;
  return [
    ...(passed ? flags.map((flag) => `You accepted this: ${flag}`) : failureReasons(evaluation)),
    ...notes,
    ...(unseen.length > 0 ? [`Not seen by the judge: ${listSome(unseen)}.`] : []),
    ...(hasModel ? [] : ['No model is set, so the criteria were not checked.']),
  ];
}
