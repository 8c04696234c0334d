import * as z from 'zod';

const text = z.string().default('');
const texts = z.array(z.string()).default([]);

export const planStepSchema = z.object({
  title: z.string(),
  detail: text,
  files: z.array(z.object({ path: z.string(), isNew: z.boolean().default(false) })).default([]),
  /** The ids of the acceptance criteria that it serves. */
  criteria: texts,
});

/** What the Planner writes. The criteria are not its to word: code copies them from the spec. */
export const planSchema = z.object({
  summary: z.string(),
  principles: texts,
  drivers: texts,
  options: z.array(z.object({ name: z.string(), pros: texts, cons: texts })).default([]),
  decision: text,
  whyChosen: text,
  alternatives: texts,
  consequences: texts,
  followUps: texts,
  steps: z.array(planStepSchema),
  risks: z.array(z.object({ risk: z.string(), mitigation: text })).default([]),
  verification: texts,
  /** Code that the plan depends on and the Planner did not see. */
  unseen: texts,
});
export type Plan = z.infer<typeof planSchema>;

export const architectSchema = z.object({
  caseAgainst: z.string(),
  tradeOff: z.string(),
  /** What must change before the plan is sound. */
  objections: texts,
});

export const criticSchema = z.object({
  objections: texts,
  verdict: z.enum(['approve', 'revise', 'reject']),
});

export const planReviewSchema = z.object({
  architect: architectSchema,
  critic: criticSchema,
  /** What code found. */
  faults: z.array(z.string()),
});
export type PlanReview = z.infer<typeof planReviewSchema>;

/** A Critic who withholds approval objects, even with no reason given. */
export function listObjections({ architect, critic, faults }: PlanReview): string[] {
  const isUnexplained = critic.verdict !== 'approve' && critic.objections.length === 0;
  const unexplained = isUnexplained ? ['The Critic did not approve, and gave no reason.'] : [];
  return [...faults, ...architect.objections, ...critic.objections, ...unexplained];
}

/** An approval that comes with an objection is no agreement. */
export function isConsensus(review: PlanReview): boolean {
  return listObjections(review).length === 0;
}
