import * as z from 'zod';

// Lines that a person wrote into the spec's file. They stay there as written, so the interview
// shows them and tells the interviewer of them, but never writes them again.

export const writtenLineSchema = z.object({
  section: z.enum(['goal', 'constraints', 'nonGoals', 'criteria']),
  text: z.string(),
  /** The line of ours that it took the place of. */
  replaces: z.string().nullable(),
  /** The items which that line came from. */
  itemIds: z.array(z.string()).optional(),
});
export type WrittenLine = z.infer<typeof writtenLineSchema>;

const rewordingSchema = z.object({ from: z.string(), to: z.string() });
export type Rewording = z.infer<typeof rewordingSchema>;

export const fileEditsSchema = z.object({
  written: z.array(writtenLineSchema),
  /** The file's lines that the user removed in a review since it was last written. */
  takenOut: z.array(z.string()),
  /** Those that they reworded there, in order. */
  reworded: z.array(rewordingSchema).default([]),
  /** The highest number that a criterion has had in the file. None is given twice. */
  highestId: z.int().default(0),
});
export type FileEdits = z.infer<typeof fileEditsSchema>;

export const NO_FILE_EDITS: FileEdits = { written: [], takenOut: [], reworded: [], highestId: 0 };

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
  blank: z.int().optional(),
  message: z.string(),
  question: z.string(),
});
export type SpecGap = z.infer<typeof specGapSchema>;

/** A finding in an open document, whose answer is offered as an edit to that document. */
export const fixTargetSchema = specGapSchema.pick({ text: true, entry: true, blank: true }).extend({
  uri: z.string(),
  rule: z.enum([...specGapSchema.shape.rule.options, 'duplicate-id', 'stale-citation']),
});
export type FixTarget = z.infer<typeof fixTargetSchema>;

/** The existing spec that an interview starts from. */
export const sourceSpecSchema = z.object({
  /** The file that is refined. Null when a new spec is written from it. */
  path: z.string().nullable(),
  /** As it last was without any of the answers. */
  text: z.string(),
  title: z.string(),
  /** From the first draft on, as they will read with the answers in them. */
  lines: z.array(writtenLineSchema),
  /** Each is an item, in this order from D1. */
  gaps: z.array(specGapSchema),
  /** How many placeholders and open questions the refined file has with the answers in it. */
  gapsLeft: z.int().optional(),
});
export type SourceSpec = z.infer<typeof sourceSpecSchema>;
