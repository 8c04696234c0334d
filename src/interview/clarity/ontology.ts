import * as z from 'zod';
import { percent, toFourPlaces } from './scoring';
import { normalise, plural, sameWords } from '../words';

export const entityTypeSchema = z.enum(['core', 'supporting', 'external']);

export const entitySchema = z.object({
  name: z.string(),
  type: entityTypeSchema,
  /** A field's type and description are empty where unknown. */
  fields: z.array(z.object({ name: z.string(), type: z.string(), description: z.string() })),
  relationships: z.array(z.string()),
});
export type Entity = z.infer<typeof entitySchema>;

export const matchingSchema = z.object({
  stable: z.array(z.string()),
  changed: z.array(z.object({ from: z.string(), to: z.string() })),
  added: z.array(z.string()),
  removed: z.array(z.string()),
});
export type Matching = z.infer<typeof matchingSchema>;

export const snapshotSchema = z.object({
  entities: z.array(entitySchema),
  /** Against the round before. Null when there was none. */
  matching: matchingSchema.nullable(),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

function sharedFields(a: Entity, b: Entity): number {
  const ours = new Set(a.fields.map((field) => normalise(field.name)));
  const theirs = new Set(b.fields.map((field) => normalise(field.name)));
  const union = new Set([...ours, ...theirs]).size;
  return union === 0 ? 0 : (ours.size + theirs.size - union) / union;
}

/** Pairs entities one to one, the closest pairs first. */
function findRenames(gone: Entity[], fresh: Entity[]): Matching['changed'] {
  const candidates = gone
    .flatMap((from) => fresh.map((to) => ({ from, to, shared: sharedFields(from, to) })))
    .filter(({ from, to, shared }) => from.type === to.type && shared > 0.5)
    .sort((a, b) => b.shared - a.shared);
  const renames: Matching['changed'] = [];
  for (const { from, to } of candidates) {
    const taken = renames.some((pair) => pair.from === from.name || pair.to === to.name);
    if (!taken) renames.push({ from: from.name, to: to.name });
  }
  return renames;
}

function match(before: Entity[], after: Entity[]): Matching {
  const isIn = (list: Entity[], entity: Entity): boolean =>
    list.some((other) => sameWords(other.name, entity.name));
  const gone = before.filter((entity) => !isIn(after, entity));
  const fresh = after.filter((entity) => !isIn(before, entity));
  const changed = findRenames(gone, fresh);
  const names = (list: Entity[]): string[] => list.map((entity) => entity.name);
  return {
    stable: names(after.filter((entity) => isIn(before, entity))),
    changed,
    added: names(fresh).filter((name) => !changed.some((pair) => pair.to === name)),
    removed: names(gone).filter((name) => !changed.some((pair) => pair.from === name)),
  };
}

export function takeSnapshot(listed: Entity[], previous: Snapshot | undefined): Snapshot {
  const named = listed.filter((entity) => entity.name.trim() !== '');
  const entities = [...new Map(named.map((entity) => [normalise(entity.name), entity])).values()];
  return { entities, matching: previous ? match(previous.entities, entities) : null };
}

/** Null where it does not apply: in the first round, or with no entities. */
export function stabilityOf({ entities, matching }: Snapshot): number | null {
  if (!matching || entities.length === 0) return null;
  return toFourPlaces((matching.stable.length + matching.changed.length) / entities.length);
}

export function ontologyLine(snapshot: Snapshot): string {
  const count = plural(snapshot.entities.length, 'entity', 'entities');
  const stability = stabilityOf(snapshot);
  if (!snapshot.matching || stability === null) return `${count} · stability not applicable`;
  const { added, changed, removed } = snapshot.matching;
  const differences = [
    ...added.map((name) => `${name} is new`),
    ...changed.map(({ from, to }) => `${from} became ${to}`),
    ...removed.map((name) => `${name} was removed`),
  ];
  const detail = differences.join(', ') || 'two rounds in a row agree';
  return `${count} · stability ${percent(stability)} · ${detail}`;
}
