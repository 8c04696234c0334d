import * as z from 'zod';
import { reviewSchema } from './plan';

export const MAX_REVIEW_ROUNDS = 5;

export const standingSchema = z.enum(['in-review', 'consensus', 'no-consensus', 'outline']);
export type Standing = z.infer<typeof standingSchema>;

/** Planning as the user follows it. */
export const planProgressSchema = z.object({
  kind: z.literal('plan'),
  spec: z.string(),
  title: z.string(),
  standing: standingSchema,
  /** The draft's path, while there is one. */
  draft: z.string().nullable(),
  steps: z.array(z.string()),
  reviews: z.array(reviewSchema),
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
