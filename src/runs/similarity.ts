import type { Entity } from '../interview/clarity/ontology';
import { toFourPlaces } from '../interview/clarity/scoring';
import { normalise, sameWords } from '../interview/words';

export const CONVERGED = 0.95;
export const MAX_GENERATIONS = 30;

function fieldsOf(entities: Entity[]): Map<string, Entity['fields'][number]> {
  return new Map(
    entities.flatMap(({ fields }) => fields).map((field) => [normalise(field.name), field]),
  );
}

/** Over the union of field names: 0.5 for a shared name, 0.3 more for its type, 0.2 for its description. */
export function similarity(before: Entity[], after: Entity[]): number {
  const [old, now] = [fieldsOf(before), fieldsOf(after)];
  const union = new Set([...old.keys(), ...now.keys()]);
  let sum = 0;
  for (const [name, field] of old) {
    const other = now.get(name);
    if (!other) continue;
    const isSameType = sameWords(field.type, other.type);
    sum +=
      0.5 +
      (isSameType ? 0.3 : 0) +
      (isSameType && sameWords(field.description, other.description) ? 0.2 : 0);
  }
  return union.size === 0 ? 1 : toFourPlaces(sum / union.size);
}

export type Course = 'going' | 'converged' | 'oscillating' | 'exhausted';

/** The first ontology is the spec's own, and each later one is a generation's. */
export function courseOf(ontologies: Entity[][]): Course {
  const [last, previous, beforeThat] = ontologies.toReversed();
  if (!last || !previous) return 'going';
  if (similarity(previous, last) >= CONVERGED) return 'converged';
  if (beforeThat && similarity(beforeThat, last) >= CONVERGED) return 'oscillating';
  return ontologies.length > MAX_GENERATIONS ? 'exhausted' : 'going';
}
