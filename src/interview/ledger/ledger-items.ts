import * as z from 'zod';
import { dimensionSchema } from '../clarity/ambiguity-score';
import { earlierDecisionSchema } from '../earlier-decision';
import { citationSchema, questionSchema } from '../question-schema';
import { lookUpQuerySchema } from '../workspace-context';
import { itemRoleSchema, roleNamedBy } from './item-roles';

export const challengeModeSchema = z.enum(['contrarian', 'simplifier', 'ontologist']);
export type ChallengeMode = z.infer<typeof challengeModeSchema>;

export const itemKindSchema = z.enum(['decision', 'user-fact', 'workspace-fact']);
export const itemClassSchema = z.enum(['visible', 'public-name', 'scope', 'internal']);

export const itemStatusSchema = z.enum([
  'open',
  'partly-answered',
  'deferred',
  'answered',
  'accepted',
  'observed',
  'delegated',
  'withdrawn',
  'assumed',
]);
export type ItemStatus = z.infer<typeof itemStatusSchema>;

/** Where code found the words that a resolution rests on. */
export const evidenceSourceSchema = z.discriminatedUnion('from', [
  z.object({ from: z.literal('idea'), quote: z.string() }),
  z.object({ from: z.literal('round'), round: z.int(), quote: z.string() }),
  citationSchema.extend({ from: z.literal('workspace') }),
  /** Adopted in a delegated interview. `quote` is the reason, and nobody's words. */
  z.object({ from: z.literal('stand-in'), round: z.int(), quote: z.string() }),
]);
export type EvidenceSource = z.infer<typeof evidenceSourceSchema>;

export const resolutionSchema = z.object({
  /** What was decided, in a line. */
  text: z.string(),
  source: evidenceSourceSchema,
  /** The interviewer settled it from something other than an answer to this very item. */
  unasked: z.boolean(),
  /** The user's earlier words on this item, which a later answer took back. */
  retracted: z.array(z.string()).optional(),
});
export type Resolution = z.infer<typeof resolutionSchema>;

const itemFieldsSchema = z.object({
  id: z.string(),
  /** A few words that name what is to be settled, such as "Limit per client". */
  title: z.string(),
  kind: itemKindSchema,
  class: itemClassSchema,
  component: z.string(),
  /** Free text from the interviewer, such as "layout". */
  concern: z.string(),
  role: itemRoleSchema.optional(),
  dimension: dimensionSchema,
  impact: z.enum(['high', 'low']),
  required: z.boolean(),
  dependsOn: z.array(z.string()),
  question: questionSchema,
  challenge: challengeModeSchema.nullable(),
  conflictsWith: earlierDecisionSchema.optional(),
  /** For a workspace fact that is to be looked up. */
  lookUp: z
    .object({ where: lookUpQuerySchema, state: z.enum(['pending', 'done', 'failed']) })
    .nullable(),
  /** How many rounds had been answered when it was raised. */
  raisedAfter: z.int(),
  /**
   * One assessment may add three questions. This one came after those, and is held for the review.
   */
  held: z.boolean(),
  /** It records something that was said, and was never a question. */
  isStatement: z.boolean(),
  /**
   * Answers to this item up to this round no longer count, because they or a prerequisite's answer
   * were changed.
   */
  voidThrough: z.int(),
  status: itemStatusSchema,
  /** On an unsettled item, the part that is known. An assumption is the question's default. */
  resolution: resolutionSchema.nullable(),
});

export const itemSchema = itemFieldsSchema.transform((item) => ({
  ...item,
  role: item.role ?? roleNamedBy(item.concern),
}));
export type Item = z.infer<typeof itemSchema>;

const MAX_TITLES = 8;

const SETTLED: ReadonlySet<ItemStatus> = new Set([
  'answered',
  'accepted',
  'observed',
  'delegated',
  'withdrawn',
]);

export function isSettled(item: Item): boolean {
  return SETTLED.has(item.status);
}

/** The user gave this answer, by typing, picking or taking the recommendation. */
export function isUserDecided(item: Item): boolean {
  return item.status === 'answered' || item.status === 'accepted';
}

export function isChecklist({ role }: Pick<Item, 'role'>): boolean {
  return role === 'closing-checklist';
}

/** The user took a checklist's default, which adds nothing to the spec. */
export function isDeclined(item: Item): boolean {
  return isChecklist(item) && item.status === 'accepted';
}

/** A required or high-impact item. It keeps the gate closed until it is settled. */
export function isImportant(item: Item): boolean {
  return item.challenge === null && (item.impact === 'high' || item.required);
}

/** An optional item that is left unanswered appears in neither the review nor the spec. */
export function isOptional(item: Item): boolean {
  return item.challenge !== null || item.role === 'addition' || isChecklist(item);
}

/** Its answer is used as it stands, so no interviewer may read it or reword it. */
export function isLiteral(item: Item): boolean {
  return ['mission', 'evaluator', 'agent-question'].includes(item.role);
}

export function isForUser(item: Item): boolean {
  return item.kind !== 'workspace-fact' && item.class !== 'internal';
}

export function canDelegate(item: Item): boolean {
  return item.kind === 'decision' && !item.required;
}

export function findItem(items: readonly Item[], id: string): Item | undefined {
  return items.find((item) => item.id === id);
}

export function updateItem(items: readonly Item[], id: string, change: Partial<Item>): Item[] {
  return items.map((item) => (item.id === id ? { ...item, ...change } : item));
}

type NewItem = Pick<Item, 'title' | 'concern' | 'dimension' | 'question' | 'raisedAfter'> &
  Partial<Omit<Item, 'id'>>;

/** The next item for this ledger. Items are never removed, so no id is given twice. */
export function newItem(items: readonly Item[], fields: NewItem): Item {
  return {
    id: `D${items.length + 1}`,
    kind: 'decision',
    class: 'scope',
    component: '',
    role: 'ordinary',
    impact: 'low',
    required: false,
    dependsOn: [],
    challenge: null,
    lookUp: null,
    held: false,
    isStatement: false,
    voidThrough: 0,
    status: 'open',
    resolution: null,
    ...fields,
  };
}

/** The open items for the user whose prerequisites are all settled. */
export function frontier(items: readonly Item[]): Item[] {
  const settled = new Set(items.filter(isSettled).map((item) => item.id));
  return items.filter(
    (item) =>
      isForUser(item) &&
      (item.status === 'open' || item.status === 'partly-answered') &&
      item.dependsOn.every((id) => settled.has(id)),
  );
}

/** Every item that waits on one of these, directly or through others. */
export function findDependentIds(items: readonly Item[], ids: readonly string[]): Set<string> {
  const found = new Set<string>();
  const queue = [...ids];
  for (const id of queue) {
    for (const item of items) {
      if (!item.dependsOn.includes(id) || found.has(item.id)) continue;
      found.add(item.id);
      queue.push(item.id);
    }
  }
  return found;
}

/** The first few titles, and how many more there are. */
export function formatItemTitles(items: readonly Item[]): string {
  const shown = items.slice(0, MAX_TITLES).map((item) => item.title);
  const more = items.length - shown.length;
  return [...shown, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}

/** Required items first, then high impact, each in the ledger's order. */
export function sortByImportance(items: readonly Item[]): Item[] {
  const rank = (item: Item): number => (item.required ? 0 : isImportant(item) ? 1 : 2);
  return items.toSorted((a, b) => rank(a) - rank(b));
}
