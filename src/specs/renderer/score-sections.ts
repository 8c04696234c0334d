import type { Interview } from '../../interview/interview-state';
import { ontologyStability, type Entity } from '../../interview/clarity/entity-ontology';
import { currentAmbiguity, currentScoreRows } from '../../interview/interview-selectors';
import {
  formatPercent,
  roundToFourPlaces,
  type Dimension,
} from '../../interview/clarity/ambiguity-score';
import { markdownTable } from '../markdown-builder';

const ROW_NAMES: Record<Dimension, string> = {
  goal: 'Goal Clarity',
  constraints: 'Constraint Clarity',
  criteria: 'Success Criteria',
  context: 'Context Clarity',
};

/** Two places, or as many up to four as it takes for the column to add up. */
function figure(value: number): string {
  return value.toFixed(4).replace(/0{1,2}$/, '');
}

export function clarityTable(interview: Interview): string {
  const ambiguity = currentAmbiguity(interview);
  return markdownTable(
    ['Dimension', 'Score', 'Weight', 'Weighted'],
    [
      ...currentScoreRows(interview).map((row) => [
        ROW_NAMES[row.dimension],
        ...[row.score, row.weight, row.weighted].map(figure),
      ]),
      ['Total Clarity', '', '', figure(roundToFourPlaces(1 - ambiguity))],
      ['Ambiguity', '', '', figure(ambiguity)],
    ],
  );
}

export function entityTable(entities: readonly Entity[]): string {
  return markdownTable(
    ['Entity', 'Type', 'Fields', 'Relationships'],
    entities.map(({ name, type, fields, relationships }) => [
      name,
      type,
      fields.map((field) => (field.type ? `${field.name}: ${field.type}` : field.name)).join(', '),
      relationships.join('; '),
    ]),
  );
}

export function convergenceTable({ assessments }: Interview): string {
  const rows = assessments
    .filter(({ through }) => through > 0)
    .map(({ through, ontology }) => {
      const { entities, matching } = ontology;
      const stability = ontologyStability(ontology);
      const counts = matching
        ? [matching.added.length, matching.changed.length, matching.stable.length]
        : [entities.length, 'n/a', 'n/a'];
      const ratio = stability === null ? 'n/a' : formatPercent(stability);
      return [through, entities.length, ...counts, ratio].map(String);
    });
  return markdownTable(
    ['Round', 'Entity Count', 'New', 'Changed', 'Stable', 'Stability Ratio'],
    rows,
  );
}
