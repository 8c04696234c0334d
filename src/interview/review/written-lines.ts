import * as z from 'zod';

// Lines that a person wrote into the spec's file. They stay there as written, so the interview
// shows them and tells the interviewer of them, but never writes them again.

export const writtenLineSchema = z.object({
  section: z.enum(['goal', 'constraints', 'nonGoals', 'criteria']),
  text: z.string(),
  /** The line of ours that it took the place of. */
  replaces: z.string().nullable(),
});
export type WrittenLine = z.infer<typeof writtenLineSchema>;

export const fileEditsSchema = z.object({
  written: z.array(writtenLineSchema),
  /** Those of them that the user removed or reworded in a review, and that must leave the file. */
  takenOut: z.array(z.string()),
});

const rangeSchema = z.object({
  line: z.int(),
  column: z.int(),
  endLine: z.int(),
  endColumn: z.int(),
});

/** A place in a spec where a builder would have to guess, as lint found it. */
export const specGapSchema = z.object({
  rule: z.enum([
    'vague-word',
    'untestable-criterion',
    'placeholder',
    'open-question',
    'missing-goal',
    'missing-criteria',
  ]),
  text: z.string(),
  entry: rangeSchema.nullable(),
  message: z.string(),
  question: z.string(),
});
export type SpecGap = z.infer<typeof specGapSchema>;

/** A finding in an open document, whose answer is offered as an edit to that document. */
export const fixTargetSchema = specGapSchema.pick({ text: true, entry: true }).extend({
  uri: z.string(),
  rule: z.enum([...specGapSchema.shape.rule.options, 'duplicate-id', 'stale-citation']),
});
export type FixTarget = z.infer<typeof fixTargetSchema>;

/** The existing spec that an interview starts from. */
export const sourceSpecSchema = z.object({
  /** The file that is refined. Null when a new spec is written from it. */
  path: z.string().nullable(),
  text: z.string(),
  title: z.string(),
  lines: z.array(writtenLineSchema),
  /** Each is an item, in this order from D1. */
  gaps: z.array(specGapSchema),
});
export type SourceSpec = z.infer<typeof sourceSpecSchema>;
