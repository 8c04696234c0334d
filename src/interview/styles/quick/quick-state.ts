import * as z from 'zod';
import { questionSchema } from '../../question-schema';
import { fixTargetSchema } from '../../review/written-lines';
import { DEFAULT_QUICK_MODES, type QuickMode, quickModesSchema } from './quick-modes';

/** The comment or selection that an interview started from. */
export const originSchema = z.object({
  kind: z.enum(['todo', 'selection']),
  path: z.string(),
  line: z.int().min(1),
  endLine: z.int().min(1),
  /** The TODO's own text, by which it is found again after its line has moved. */
  text: z.string(),
});
export type InterviewOrigin = z.infer<typeof originSchema>;

export const quickStateSchema = z.object({
  modes: quickModesSchema,
  mode: z.string(),
  /** The user set the mode, so no other is taken in its place. */
  isModeChosen: z.boolean(),
  /** False when a caller wants the facts as data. */
  writesSpec: z.boolean(),
  /** Set when the one fact is the answer to a lint finding. */
  fixes: fixTargetSchema.optional(),
  /** The last round that the interviewer has read. Null until it has read the idea. */
  through: z.int().nullable(),
  goal: z.string(),
  /** The interviewer's wording for the next question. */
  next: z.object({ factId: z.string(), question: questionSchema }).nullable(),
  /** A sentence or two on a difference that the last answer missed. */
  note: z.string(),
  /** The idea needs more of the workspace than the quick style reads. */
  needsSurvey: z.boolean(),
  /**
   * `wanted`: the user asked to finish. `asked`: the one missing fact was then asked a last time.
   */
  filing: z.enum(['no', 'wanted', 'asked']),
});
export type QuickState = z.infer<typeof quickStateSchema>;

export function createQuickState(
  modes: QuickMode[] = DEFAULT_QUICK_MODES,
  writesSpec = true,
): QuickState {
  return {
    ...{ modes, mode: modes[0]?.id ?? '', isModeChosen: false, writesSpec },
    ...{ through: null, goal: '', next: null, note: '', needsSurvey: false, filing: 'no' },
  };
}
