import * as z from 'zod';
import { questionSchema } from '../interview/question-schema';
import {
  isConsensus,
  listObjections,
  planSchema,
  planReviewSchema,
  type Plan,
} from './plan-schema';
import { MAX_REVIEW_ROUNDS, type PlanStatus } from './plan-progress';

export const planStateSchema = z.object({
  /** Of the spec that it was made from. */
  digest: z.string(),
  /** Oldest first. Only the last can be without a review. */
  drafts: z.array(z.object({ plan: planSchema, review: planReviewSchema.nullable() })),
  /** The sweep's questions, kept until they are answered. Null before the sweep. */
  openChoices: z.array(z.object({ title: z.string(), question: questionSchema })).nullable(),
  clarifications: z.array(
    z.object({
      question: z.string(),
      answer: z.string(),
      isDelegated: z.boolean(),
      date: z.string(),
    }),
  ),
  /** What the user wants changed, which the Planner has yet to work in. */
  wishes: z.array(z.string()),
  /** Drafts before this one do not have the user's latest word, and are never the best. */
  firstCurrent: z.int(),
  /** A hash of the draft file as last written, to tell hand edits. */
  written: z.string(),
});
export type PlanState = z.infer<typeof planStateSchema>;

export function createPlanState(digest: string): PlanState {
  return {
    digest,
    drafts: [],
    openChoices: null,
    clarifications: [],
    wishes: [],
    firstCurrent: 0,
    written: '',
  };
}

export function getPlanStatus({ drafts, wishes, firstCurrent }: PlanState): PlanStatus {
  const review = drafts.at(-1)?.review;
  if (!review || wishes.length > 0) return 'in-review';
  if (isConsensus(review)) return 'consensus';
  const rounds = drafts.slice(firstCurrent).filter((draft) => draft.review).length;
  return rounds >= MAX_REVIEW_ROUNDS ? 'no-consensus' : 'in-review';
}

/** The newest draft while the review goes on; at its end, the one least objected to. */
export function bestDraft(state: PlanState): { plan: Plan; objections: string[] } | undefined {
  const drafts = state.drafts
    .slice(state.firstCurrent)
    .map(({ plan, review }) => ({ plan, objections: review ? listObjections(review) : [] }));
  if (getPlanStatus(state) !== 'no-consensus') return drafts.at(-1);
  return drafts.toReversed().sort((a, b) => a.objections.length - b.objections.length)[0];
}
