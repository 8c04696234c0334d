import * as z from 'zod';
import { projectTypeSchema } from './clarity/ambiguity-score';
import { answerSchema, wordingSchema } from './question-schema';
import { styleSchema } from './styles/style-policies';

const review = { answers: z.array(answerSchema), ...wordingSchema.shape };

export const userActionSchema = z.discriminatedUnion('type', [
  /** `round` is the number on screen, so that a second submit cannot answer the next question. */
  z.object({ type: z.literal('answer'), round: z.int(), answers: z.array(answerSchema) }),
  /** What is not sent yet. A part that is left out stays as it was. */
  z.object({
    type: z.literal('typing'),
    answers: z.array(answerSchema).optional(),
    wording: wordingSchema.optional(),
  }),
  /** A new answer to any item of the ledger. */
  z.object({ type: z.literal('change'), answer: answerSchema }),
  /** A question for the interviewer. `itemId` is the question on screen that it is about. */
  z.object({ type: z.literal('ask'), text: z.string(), itemId: z.string().nullable() }),
  z.object({ type: z.literal('choose'), action: z.string() }),
  z.object({ type: z.literal('confirm'), ...review }),
  z.object({ type: z.literal('ask-more'), ...review }),
  /** Keeps what was changed in the review, and stays there. */
  z.object({ type: z.literal('save-review'), ...review }),
  z.object({ type: z.literal('finish') }),
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('resume') }),
  z.object({ type: z.literal('set-project-type'), projectType: projectTypeSchema }),
  z.object({ type: z.literal('set-style'), style: styleSchema.exclude(['quick']) }),
  z.object({ type: z.literal('set-mode'), mode: z.string() }),
  z.object({ type: z.literal('dismiss-notices') }),
]);
/** What a user can do to an interview. */
export type UserAction = z.infer<typeof userActionSchema>;
export type ReviewAction = Extract<UserAction, { type: 'confirm' | 'ask-more' | 'save-review' }>;
