import * as z from 'zod';
import { planReviewSchema } from './plan-schema';

export const MAX_REVIEW_ROUNDS = 5;

export const planStatusSchema = z.enum(['in-review', 'consensus', 'no-consensus', 'outline']);
export type PlanStatus = z.infer<typeof planStatusSchema>;

/** Planning as the user follows it. */
export const planProgressSchema = z.object({
  kind: z.literal('plan'),
  spec: z.string(),
  title: z.string(),
  standing: planStatusSchema,
  /** The draft's path, while there is one. */
  draft: z.string().nullable(),
  steps: z.array(z.string()),
  reviews: z.array(planReviewSchema),
  filesRead: z.array(z.string()),
  /** Sentences on what the plan was made without. */
  notSeen: z.array(z.string()),
  /** Set at the end: what the user chose, for the front end to follow up. */
  outcome: z
    .discriminatedUnion('is', [
      z.object({ is: z.literal('approved'), plan: z.string() }),
      z.object({ is: z.literal('agent-plans') }),
      z.object({ is: z.literal('reopen'), interviewId: z.string() }),
    ])
    .nullable(),
});
export type PlanProgress = z.infer<typeof planProgressSchema>;
