import * as z from 'zod';
import { questionSchema } from '../interview/question-schema';
import { keptReadSchema, type KeptRead } from '../interview/workspace-context';
import { isConsensus, listObjections, planSchema, planReviewSchema } from './plan-schema';
import { MAX_REVIEW_ROUNDS, type PlanStatus } from './plan-progress';

const planReadingSchema = z.object({
  reads: z.array(keptReadSchema),
  /** By all roles together. */
  stepsTaken: z.int(),
  /** What a cap or the gate kept out. */
  leftOut: z.array(z.string()),
});
export type PlanReading = z.infer<typeof planReadingSchema>;

const nothingRead = (): PlanReading => ({ reads: [], stepsTaken: 0, leftOut: [] });

const draftSchema = z.object({
  plan: planSchema,
  /** The existing files that it changes, of which the Planner was shown no line. */
  unread: z.array(z.string()).default([]),
  review: planReviewSchema.nullable(),
});
export type PlanDraft = z.infer<typeof draftSchema>;

export const planStateSchema = z.object({
  /** Of the spec that it was made from. */
  digest: z.string(),
  /** Oldest first. Only the last can be without a review. */
  drafts: z.array(draftSchema),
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
  reading: planReadingSchema.default(nothingRead),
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
    reading: nothingRead(),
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
export function bestDraft(state: PlanState): (PlanDraft & { objections: string[] }) | undefined {
  const drafts = state.drafts
    .slice(state.firstCurrent)
    .map((draft) => ({ ...draft, objections: draft.review ? listObjections(draft.review) : [] }));
  if (getPlanStatus(state) !== 'no-consensus') return drafts.at(-1);
  return drafts.toReversed().sort((a, b) => a.objections.length - b.objections.length)[0];
}

export function listFilesRead(reads: KeptRead[]): string[] {
  return [...new Set(reads.flatMap((read) => ('path' in read ? read.path : [])))].sort();
}

/** What the best draft was made without: in the Planner's words, and then as code found it. */
export function listNotSeen(state: PlanState): string[] {
  const best = bestDraft(state);
  return [
    ...(best?.plan.unseen ?? []),
    ...(best?.unread ?? []).map((path) => `The Planner names ${path} without having read it.`),
    ...state.reading.leftOut,
  ];
}
