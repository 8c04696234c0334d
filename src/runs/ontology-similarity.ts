import type { Entity } from '../interview/clarity/entity-ontology';
import { roundToFourPlaces } from '../interview/clarity/ambiguity-score';
import { normaliseText, isSameText } from '../common/text-helpers';

export const CONVERGENCE_THRESHOLD = 0.95;
export const MAX_GENERATIONS = 30;

function fieldsByName(entities: Entity[]): Map<string, Entity['fields'][number]> {
  return new Map(
    entities.flatMap(({ fields }) => fields).map((field) => [normaliseText(field.name), field]),
  );
}

/** Over the union of field names: 0.5 for a shared name, 0.3 more for its type, 0.2 for its description. */
export function ontologySimilarity(before: Entity[], after: Entity[]): number {
  const [old, now] = [fieldsByName(before), fieldsByName(after)];
  const union = new Set([...old.keys(), ...now.keys()]);
  let sum = 0;
  for (const [name, field] of old) {
    const other = now.get(name);
    if (!other) continue;
    const isSameType = isSameText(field.type, other.type);
    sum +=
      0.5 +
      (isSameType ? 0.3 : 0) +
      (isSameType && isSameText(field.description, other.description) ? 0.2 : 0);
  }
  return union.size === 0 ? 1 : roundToFourPlaces(sum / union.size);
}

export type EvolutionStatus = 'going' | 'converged' | 'oscillating' | 'exhausted';

/** The first ontology is the spec's own, and each later one is a generation's. */
export function getEvolutionStatus(ontologies: Entity[][]): EvolutionStatus {
  const [last, previous, beforeThat] = ontologies.toReversed();
  if (!last || !previous) return 'going';
  if (ontologySimilarity(previous, last) >= CONVERGENCE_THRESHOLD) return 'converged';
  if (beforeThat && ontologySimilarity(beforeThat, last) >= CONVERGENCE_THRESHOLD)
    return 'oscillating';
  return ontologies.length > MAX_GENERATIONS ? 'exhausted' : 'going';
}
