import * as z from 'zod';
import { formatPercent, roundToFourPlaces } from './ambiguity-score';
import { normaliseText, plural, isSameText } from '../../common/text-helpers';

export const entityTypeSchema = z.enum(['core', 'supporting', 'external']);

export const entitySchema = z.object({
  name: z.string(),
  type: entityTypeSchema,
  /** A field's type and description are empty where unknown. */
  fields: z.array(z.object({ name: z.string(), type: z.string(), description: z.string() })),
  relationships: z.array(z.string()),
});
export type Entity = z.infer<typeof entitySchema>;

export const entityDiffSchema = z.object({
  stable: z.array(z.string()),
  changed: z.array(z.object({ from: z.string(), to: z.string() })),
  added: z.array(z.string()),
  removed: z.array(z.string()),
});
export type EntityDiff = z.infer<typeof entityDiffSchema>;

export const ontologySnapshotSchema = z.object({
  entities: z.array(entitySchema),
  /** Against the round before. Null when there was none. */
  matching: entityDiffSchema.nullable(),
});
export type OntologySnapshot = z.infer<typeof ontologySnapshotSchema>;

function sharedFields(a: Entity, b: Entity): number {
  const ours = new Set(a.fields.map((field) => normaliseText(field.name)));
  const theirs = new Set(b.fields.map((field) => normaliseText(field.name)));
  const union = new Set([...ours, ...theirs]).size;
  return union === 0 ? 0 : (ours.size + theirs.size - union) / union;
}

/** Pairs entities one to one, the closest pairs first. */
function findRenames(gone: Entity[], fresh: Entity[]): EntityDiff['changed'] {
  const candidates = gone
    .flatMap((from) => fresh.map((to) => ({ from, to, shared: sharedFields(from, to) })))
    .filter(({ from, to, shared }) => from.type === to.type && shared > 0.5)
    .sort((a, b) => b.shared - a.shared);
  const renames: EntityDiff['changed'] = [];
  for (const { from, to } of candidates) {
    const taken = renames.some((pair) => pair.from === from.name || pair.to === to.name);
    if (!taken) renames.push({ from: from.name, to: to.name });
  }
  return renames;
}

function diffEntities(before: Entity[], after: Entity[]): EntityDiff {
  const isIn = (list: Entity[], entity: Entity): boolean =>
    list.some((other) => isSameText(other.name, entity.name));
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

export function takeOntologySnapshot(
  listed: Entity[],
  previous: OntologySnapshot | undefined,
): OntologySnapshot {
  const named = listed.filter((entity) => entity.name.trim() !== '');
  const entities = [
    ...new Map(named.map((entity) => [normaliseText(entity.name), entity])).values(),
  ];
  return { entities, matching: previous ? diffEntities(previous.entities, entities) : null };
}

/** Null where it does not apply: in the first round, or with no entities. */
export function ontologyStability({ entities, matching }: OntologySnapshot): number | null {
  if (!matching || entities.length === 0) return null;
  return roundToFourPlaces((matching.stable.length + matching.changed.length) / entities.length);
}

export function describeOntology(snapshot: OntologySnapshot): string {
  const count = plural(snapshot.entities.length, 'entity', 'entities');
  const stability = ontologyStability(snapshot);
  if (!snapshot.matching || stability === null) return `${count} · stability not applicable`;
  const { added, changed, removed } = snapshot.matching;
  const differences = [
    ...added.map((name) => `${name} is new`),
    ...changed.map(({ from, to }) => `${from} became ${to}`),
    ...removed.map((name) => `${name} was removed`),
  ];
  const detail = differences.join(', ') || 'two rounds in a row agree';
  return `${count} · stability ${formatPercent(stability)} · ${detail}`;
}
