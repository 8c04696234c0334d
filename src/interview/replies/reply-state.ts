import * as z from 'zod';
import { type Citation, citationSchema } from '../question-schema';

/** What the interviewer tells the user: the answer to a question of theirs, or a finding of its own. */
export const interviewerReplySchema = z.object({
  /** How many rounds had been answered when it arrived. Until then, when it was asked for. */
  afterRound: z.int(),
  /** The question on screen that it is about. */
  itemId: z.string().nullable(),
  /** The user's words. Empty for a finding. */
  question: z.string(),
  /** Null until it arrives. */
  text: z.string().nullable(),
  citations: z.array(citationSchema),
});
export type InterviewerReply = z.infer<typeof interviewerReplySchema>;

export interface CitedText {
  text: string;
  citations: Citation[];
}

/** What the Explain button asks. */
export const EXPLAIN_QUESTION = 'What does this question mean?';
