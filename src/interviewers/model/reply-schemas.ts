import * as z from 'zod';
import { draftLineSchema } from '../../interview/review/spec-draft';
import { entityTypeSchema } from '../../interview/clarity/entity-ontology';
import { shapeKindSchema, shapeSchema } from '../../interview/option-sketch';
import {
  dimensionSchema,
  scoredDimensions,
  type ProjectType,
} from '../../interview/clarity/ambiguity-score';

// A weak model leaves out what it has nothing to say about, so most fields have a fallback.
// Scores have none: a missing score is a failed call.
export const optionalText = z.string().default('');
export const optionalList = <T extends z.ZodType>(entry: T): z.ZodDefault<z.ZodArray<T>> =>
  z.array(entry).default([]);

const options = optionalList(z.object({ label: z.string(), means: optionalText }));
export const questionReplyFields = {
  options,
  many: z.boolean().default(false),
  default: optionalText,
};

export const citationReplySchema = z.object({
  path: z.string(),
  line: z.number(),
  quote: z.string(),
});

const line = z.number().default(0);
export const lookUpTargetSchema = z.object({
  search: optionalText,
  path: optionalText,
  from: line,
  to: line,
});
export type LookUpTargetReply = z.infer<typeof lookUpTargetSchema>;

const lookUpSchema = lookUpTargetSchema.extend({ key: optionalText, find: z.string() });
export type LookUpReply = z.infer<typeof lookUpSchema>;

/** What the user reads comes first in an item, as it does in the instructions. */
const itemFields = z.object({
  key: optionalText,
  against: optionalText,
  ask: z.string(),
  why: optionalText,
  ...questionReplyFields,
  cite: optionalList(citationReplySchema),
  title: optionalText,
  component: optionalText,
  concern: optionalText,
  dimension: dimensionSchema.catch('constraints'),
  kind: z.enum(['decision', 'user-fact']).catch('decision'),
  class: z.enum(['visible', 'public-name', 'scope']).catch('visible'),
  impact: z.enum(['required', 'high', 'low']).catch('high'),
  after: optionalList(z.string()),
});

/** SmolLM2-1.7B puts an item's own key in "after". That is not worth a repair, or a wait. */
export const itemReplySchema = itemFields.overwrite((item) => ({
  ...item,
  after: item.after.filter((other) => other !== item.key),
}));
export type ItemReply = z.infer<typeof itemReplySchema>;

const knownSchema = z.object({
  title: optionalText,
  dimension: dimensionSchema.catch('constraints'),
  decision: z.string(),
  quote: z.string(),
  path: optionalText,
  line: z.number().default(0),
});
export type KnownReply = z.infer<typeof knownSchema>;

const entitySchema = z.object({
  name: z.string(),
  type: entityTypeSchema.catch('supporting'),
  fields: optionalList(z.string()),
  relations: optionalList(z.string()),
});
export type EntityReply = z.infer<typeof entitySchema>;

const scoreSchema = z.object({
  reason: optionalText,
  score: z.number().min(0).max(1),
  gap: optionalText,
});
type ScoresSchema = z.ZodObject<Record<string, typeof scoreSchema>>;

function scoresSchema(type: ProjectType): ScoresSchema {
  return z.object(Object.fromEntries(scoredDimensions(type).map((name) => [name, scoreSchema])));
}

const opening = z.object({
  items: optionalList(itemReplySchema),
  lookUps: optionalList(lookUpSchema),
  title: optionalText,
  components: optionalList(z.string()),
  known: optionalList(knownSchema),
  entities: optionalList(entitySchema),
});

const rewordSchema = z.object({ id: z.string(), ask: z.string(), ...questionReplyFields });
export type RewordReply = z.infer<typeof rewordSchema>;

/** These come first, because the next question waits for them. */
const answersRead = z.object({
  asked: optionalText,
  dropped: optionalText,
  settled: optionalList(
    z.object({
      id: z.string(),
      as: z.enum(['answered', 'partly-answered', 'delegated', 'deferred', 'withdrawn']),
      decision: optionalText,
      quote: optionalText,
    }),
  ),
});
export type AnswersReadReply = z.infer<typeof answersRead>;

const assessment = answersRead.extend({
  known: optionalList(knownSchema),
  reword: optionalList(rewordSchema),
  items: optionalList(itemReplySchema),
  lookUps: optionalList(lookUpSchema),
  contradictions: optionalList(
    z.object({
      earlier: z.string(),
      later: z.string(),
      title: optionalText,
      ask: z.string(),
      options,
    }),
  ),
  raise: optionalList(z.string()),
  entities: optionalList(entitySchema),
  dropEntities: optionalList(z.string()),
});

interface Scored {
  scores: z.infer<ScoresSchema>;
}
export type OpeningReply = z.infer<typeof opening> & Scored;
export type AssessmentReply = z.infer<typeof assessment> & Scored;

export function openingReplySchema(type: ProjectType): z.ZodType<OpeningReply> {
  return opening.extend({ scores: scoresSchema(type) });
}

/** Made once, because zod compiles a schema at its first use and this one serves every round. */
const ASSESSMENTS = {
  greenfield: assessment.extend({ scores: scoresSchema('greenfield') }),
  brownfield: assessment.extend({ scores: scoresSchema('brownfield') }),
};

export function assessmentReplySchema(type: ProjectType): z.ZodType<AssessmentReply> {
  return ASSESSMENTS[type];
}

const lines = optionalList(draftLineSchema.extend({ from: optionalList(z.string()) }));

export const draftReplySchema = z.object({
  goal: z.string(),
  problem: optionalText,
  constraints: lines,
  nonGoals: lines,
  criteria: lines,
});

export const examinationReplySchema = z.object({
  settled: optionalList(
    z.object({
      id: z.string(),
      as: z.enum(['answered', 'withdrawn']).catch('answered'),
      decision: z.string(),
      ...citationReplySchema.shape,
    }),
  ),
  tell: optionalList(z.object({ text: z.string(), cite: optionalList(citationReplySchema) })),
  reword: optionalList(rewordSchema),
  items: optionalList(itemReplySchema),
});
export type ExaminationReply = z.infer<typeof examinationReplySchema>;

export const standInReplySchema = z.object({
  answers: optionalList(z.object({ id: z.string(), decision: z.string(), reason: optionalText })),
});

const shape = shapeSchema.extend({
  kind: shapeKindSchema.catch('area'),
  label: optionalText,
  isFocus: z.boolean().default(false),
});
export const sketchReplySchema = z.object({
  sketches: z.array(z.object({ option: z.string(), shapes: z.array(shape) })),
});

export const explanationReplySchema = z.object({
  explanation: z.string().min(1),
  cite: optionalList(citationReplySchema),
});

const partialOpeningSchema = z.looseObject({ items: z.array(z.unknown()).min(1) });

/** The items that a streaming opening has moved past, up to the first that is not valid. */
export function parseCompleteItems(partial: unknown): ItemReply[] {
  const reply = partialOpeningSchema.safeParse(partial).data;
  if (!reply || typeof partial !== 'object' || partial === null) return [];
  const isListClosed = Object.keys(partial).at(-1) !== 'items';
  const items: ItemReply[] = [];
  for (const raw of isListClosed ? reply.items : reply.items.slice(0, -1)) {
    const item = itemReplySchema.safeParse(raw).data;
    if (!item) break;
    items.push(item);
  }
  return items;
}

/** The start of a streaming assessment, once it has moved past `settled`. */
export function parseAnswersRead(partial: unknown): AnswersReadReply | undefined {
  const keys = Object.keys(partial ?? {});
  return keys.slice(0, -1).includes('settled') ? answersRead.safeParse(partial).data : undefined;
}
