import * as z from 'zod';
import { questionSchema } from '../../question';
import { modesSchema, WORK_MODES, type Mode } from './modes';

/** The comment or selection that an interview started from. */
export const originSchema = z.object({
  kind: z.enum(['todo', 'selection']),
  path: z.string(),
  line: z.int().min(1),
  endLine: z.int().min(1),
  /** The TODO's own text, by which it is found again after its line has moved. */
  text: z.string(),
});
export type Origin = z.infer<typeof originSchema>;

export const quickSchema = z.object({
  modes: modesSchema,
  mode: z.string(),
  /** The user set the mode, so no other is taken in its place. */
  isModeChosen: z.boolean(),
  /** False when a caller wants the facts as data. */
  writesSpec: z.boolean(),
  /** The last round that the interviewer has read. Null until it has read the idea. */
  through: z.int().nullable(),
  goal: z.string(),
  /** The interviewer's wording for the next question. */
  next: z.object({ factId: z.string(), question: questionSchema }).nullable(),
  /** A sentence or two on a difference that the last answer missed. */
  note: z.string(),
  /** It would take more reading than this style does. */
  needsSurvey: z.boolean(),
  /** `asked`: after "just file it", the one missing fact has had its last chance. */
  filing: z.enum(['no', 'wanted', 'asked']),
});
export type Quick = z.infer<typeof quickSchema>;

export function beginQuick(modes: Mode[] = WORK_MODES, writesSpec = true): Quick {
  return {
    ...{ modes, mode: modes[0]?.id ?? '', isModeChosen: false, writesSpec },
    ...{ through: null, goal: '', next: null, note: '', needsSurvey: false, filing: 'no' },
  };
}
