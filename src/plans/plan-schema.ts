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

export function listObjections({ architect, critic, faults }: PlanReview): string[] {
  return [...faults, ...architect.objections, ...critic.objections];
}

export function isConsensus({ architect, critic, faults }: PlanReview): boolean {
  return critic.verdict === 'approve' && architect.objections.length === 0 && faults.length === 0;
}
