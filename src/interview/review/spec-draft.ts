import * as z from 'zod';

export const draftLineSchema = z.object({
  text: z.string(),
  /** The ids of the items it comes from. `idea` stands for words copied from the idea. */
  from: z.array(z.string()),
});
export type DraftLine = z.infer<typeof draftLineSchema>;

export const specDraftSchema = z.object({
  goal: z.string(),
  /** Why the work is wanted, quoted from the user. Code keeps it only if it finds the quote. */
  problem: z.string().optional(),
  constraints: z.array(draftLineSchema),
  nonGoals: z.array(draftLineSchema),
  criteria: z.array(draftLineSchema),
});
/** The interviewer's wording for a spec, before code has checked it against the ledger. */
export type SpecDraft = z.infer<typeof specDraftSchema>;
