import * as z from 'zod';
import { dimensionSchema } from '../../../interview/clarity/ambiguity-score';
import { itemClassSchema } from '../../../interview/ledger/ledger-items';
import { MAX_OPTIONS } from '../../../interview/question-schema';

const text = z.string().min(1);
const flag = z.literal(true).optional();

/** A regular expression as JavaScript writes it. In JSON, a lone `\b` is a backspace. */
export const regExpSchema = z
  .string()
  .regex(/^\/\P{Cc}+\/[gimsu]*$/u, 'Write /pattern/flags, with each backslash doubled')
  .transform((literal) => {
    const end = literal.lastIndexOf('/');
    return new RegExp(literal.slice(1, end), literal.slice(end + 1));
  });

const choiceSchema = z.strictObject({
  label: text,
  /** Shown as the option's consequence, and written to the spec in the same words. */
  sentence: text,
  section: z.enum(['constraints', 'nonGoals', 'criteria']).default('constraints'),
  /** The id of a topic that picking it brings up. */
  raises: text.optional(),
});
export type ConcernChoice = z.infer<typeof choiceSchema>;
export type ChoiceSection = ConcernChoice['section'];

/** A question that a topic words for itself, under a concern that every interview shares. */
const wordingSchema = z.strictObject({
  title: text.optional(),
  ask: text,
  multiple: flag,
  /** The first adds least, and is the recommendation. */
  choices: z.array(choiceSchema).max(MAX_OPTIONS),
});
export type QuestionWording = z.infer<typeof wordingSchema>;

/** One thing to settle. In its texts, `{thing}` and `{things}` stand for the idea's subject. */
export const catalogueConcernSchema = wordingSchema.extend({
  /** Saved in interviews as the item's concern, so it never changes. */
  id: text,
  title: text,
  why: text,
  dimension: dimensionSchema,
  class: itemClassSchema.optional(),
  /** High-impact however many questions there are already. */
  always: flag,
  /** Only the user knows it, so nothing is recommended. */
  userFact: flag,
  /** A change is plumbing or a feature. An action is a feature that changes what is stored. */
  onlyFor: z.enum(['screens', 'new', 'change', 'plumbing', 'feature', 'action']).optional(),
  onlyIfGoal: regExpSchema.optional(),
  /** An answer describes what is shown, so a capability that it names is not being asked for. */
  describesContent: flag,
  /** How the simplifier asks it, as a smaller version that might do. */
  simplifierAsk: text.optional(),
  /** Matches a sentence that answers it. A miss costs a question; a false match loses one. */
  answeredBy: regExpSchema.optional(),
});
export type Concern = z.infer<typeof catalogueConcernSchema>;

/** A topic may name a concern of shared-concerns.json by its id, in place of writing it out. */
function orSharedId<T>(schema: z.ZodType<T>, shared: Concern[]): z.ZodType<T | Concern> {
  const lookUp = (value: unknown): Concern | undefined => shared.find(({ id }) => id === value);
  const reference = text.transform(lookUp).pipe(z.custom<Concern>(Boolean, 'Not a shared id'));
  return z.union([reference, schema]);
}

const groupSchema = z.enum(['destructive', 'common', 'features', 'tooling', 'faults']);

/* eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- zod infers it */
export function topicSchemas(shared: Concern[]) {
  const contrarian = orSharedId(wordingSchema, shared);
  const topic = z.strictObject({
    id: text,
    name: text,
    cue: regExpSchema,
    /** The most telling first: a short interview takes only the first few. */
    concerns: z.array(orSharedId(catalogueConcernSchema, shared)),
    /** The question that asks for one real input and its exact result. */
    example: text.optional(),
    awkward: wordingSchema.optional(),
    /** The question on what such work usually takes for granted. */
    contrarian: contrarian.optional(),
    /** What a builder might add unasked, offered as non-goals. */
    extras: z.array(text).optional(),
  });
  const kind = topic.extend({
    example: text,
    awkward: wordingSchema,
    contrarian,
    /** The capabilities that it makes sense to ask such work about. */
    capabilityGroups: z.array(groupSchema),
    screens: flag,
    /** It works on capabilities that exist, so naming one is no reason to design it. */
    repairs: flag,
  });
  return { topic, kind, capability: topic.extend({ group: groupSchema, changesData: flag }) };
}

type TopicSchemas = ReturnType<typeof topicSchemas>;
/** A kind of work, or a capability that an idea may name. */
export type CatalogueTopic = z.infer<TopicSchemas['topic']>;
export type WorkKind = z.infer<TopicSchemas['kind']>;
export type Capability = z.infer<TopicSchemas['capability']>;

/** Checks every value of a data file. The result has the file's own keys, for the compiler. */
export function parseTable<Key extends string, Value>(
  table: Record<Key, unknown>,
  valueSchema: z.ZodType<Value>,
): Record<Key, Value> {
  return z.record(z.string(), valueSchema).parse(table);
}
