import * as z from 'zod';
import { draftLineSchema } from '../../interview/ending/draft';
import { entityTypeSchema } from '../../interview/clarity/ontology';
import { shapeKindSchema, shapeSchema } from '../../interview/sketch';
import { dimensionSchema, dimensionsOf, type ProjectType } from '../../interview/clarity/scoring';

// A weak model leaves out what it has nothing to say about, so most fields have a fallback.
// Scores have none: a missing score is a failed call.
export const text = z.string().default('');
export const list = <T extends z.ZodType>(entry: T): z.ZodDefault<z.ZodArray<T>> =>
  z.array(entry).default([]);

const options = list(z.object({ label: z.string(), means: text }));
export const wording = { options, many: z.boolean().default(false), default: text };

export const citationReplySchema = z.object({
  path: z.string(),
  line: z.number(),
  quote: z.string(),
});

const line = z.number().default(0);
export const whereSchema = z.object({ search: text, path: text, from: line, to: line });
export type WhereReply = z.infer<typeof whereSchema>;

const lookUpSchema = whereSchema.extend({ key: text, find: z.string() });
export type LookUpReply = z.infer<typeof lookUpSchema>;

/** What the user reads comes first in an item, as it does in the instructions. */
const itemFields = z.object({
  key: text,
  ask: z.string(),
  why: text,
  ...wording,
  cite: list(citationReplySchema),
  title: text,
  component: text,
  concern: text,
  dimension: dimensionSchema.catch('constraints'),
  kind: z.enum(['decision', 'user-fact']).catch('decision'),
  class: z.enum(['visible', 'public-name', 'scope']).catch('visible'),
  impact: z.enum(['required', 'high', 'low']).catch('high'),
  after: list(z.string()),
});

/** SmolLM2-1.7B puts an item's own key in "after". That is not worth a repair, or a wait. */
export const itemReplySchema = itemFields.overwrite((item) => ({
  ...item,
  after: item.after.filter((other) => other !== item.key),
}));
export type ItemReply = z.infer<typeof itemReplySchema>;

const knownSchema = z.object({
  title: text,
  dimension: dimensionSchema.catch('constraints'),
  decision: z.string(),
  quote: z.string(),
  path: text,
  line: z.number().default(0),
});
export type KnownReply = z.infer<typeof knownSchema>;

const entitySchema = z.object({
  name: z.string(),
  type: entityTypeSchema.catch('supporting'),
  fields: list(z.string()),
  relations: list(z.string()),
});
export type EntityReply = z.infer<typeof entitySchema>;

const scoreSchema = z.object({ reason: text, score: z.number().min(0).max(1), gap: text });
type ScoresSchema = z.ZodObject<Record<string, typeof scoreSchema>>;

function scoresSchema(type: ProjectType): ScoresSchema {
  return z.object(Object.fromEntries(dimensionsOf(type).map((name) => [name, scoreSchema])));
}

const opening = z.object({
  items: list(itemReplySchema),
  lookUps: list(lookUpSchema),
  title: text,
  components: list(z.string()),
  known: list(knownSchema),
  entities: list(entitySchema),
});

const assessment = z.object({
  settled: list(
    z.object({
      id: z.string(),
      as: z.enum(['answered', 'partly-answered', 'delegated', 'deferred', 'withdrawn']),
      decision: text,
      quote: z.string(),
    }),
  ),
  known: list(knownSchema),
  reword: list(z.object({ id: z.string(), ask: z.string(), ...wording })),
  items: list(itemReplySchema),
  lookUps: list(lookUpSchema),
  contradictions: list(
    z.object({ earlier: z.string(), later: z.string(), title: text, ask: z.string(), options }),
  ),
  raise: list(z.string()),
  entities: list(entitySchema),
  dropEntities: list(z.string()),
});

interface Scored {
  scores: z.infer<ScoresSchema>;
}
export type OpeningReply = z.infer<typeof opening> & Scored;
export type AssessmentReply = z.infer<typeof assessment> & Scored;

export function openingSchema(type: ProjectType): z.ZodType<OpeningReply> {
  return opening.extend({ scores: scoresSchema(type) });
}

/** Made once, because zod compiles a schema at its first use and this one serves every round. */
const ASSESSMENTS = {
  greenfield: assessment.extend({ scores: scoresSchema('greenfield') }),
  brownfield: assessment.extend({ scores: scoresSchema('brownfield') }),
};

export function assessmentSchema(type: ProjectType): z.ZodType<AssessmentReply> {
  return ASSESSMENTS[type];
}

const lines = list(draftLineSchema.extend({ from: list(z.string()) }));

export const draftReplySchema = z.object({
  goal: z.string(),
  constraints: lines,
  nonGoals: lines,
  criteria: lines,
});

export const examinationSchema = z.object({
  settled: list(citationReplySchema.extend({ id: z.string(), decision: z.string() })),
});

export const standInSchema = z.object({
  answers: list(z.object({ id: z.string(), decision: z.string(), reason: text })),
});

const shape = shapeSchema.extend({
  kind: shapeKindSchema.catch('area'),
  label: text,
  isFocus: z.boolean().default(false),
});
export const sketchReplySchema = z.object({
  sketches: z.array(z.object({ option: z.string(), shapes: z.array(shape) })),
});

export const explanationSchema = z.object({ explanation: z.string() });

const partialOpeningSchema = z.looseObject({ items: z.array(z.unknown()).min(1) });

/** The items that a streaming opening has moved past, up to the first that is not valid. */
export function completeItems(partial: unknown): ItemReply[] {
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
