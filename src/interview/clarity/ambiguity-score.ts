import * as z from 'zod';

export const DIMENSIONS = ['goal', 'constraints', 'criteria', 'context'] as const;
export const dimensionSchema = z.enum(DIMENSIONS);
export type Dimension = z.infer<typeof dimensionSchema>;

export const projectTypeSchema = z.enum(['greenfield', 'brownfield']);
export type ProjectType = z.infer<typeof projectTypeSchema>;

export const DIMENSION_NAMES: Record<Dimension, string> = {
  goal: 'Goal',
  constraints: 'Constraints',
  criteria: 'Success criteria',
  context: 'Context',
};

const WEIGHTS: Record<ProjectType, Record<Dimension, number>> = {
  greenfield: { goal: 0.4, constraints: 0.3, criteria: 0.3, context: 0 },
  brownfield: { goal: 0.35, constraints: 0.25, criteria: 0.25, context: 0.15 },
};

export const scoreSchema = z.object({
  score: z.number().min(0).max(1),
  reason: z.string(),
  /** What is still unclear. Empty from 0.9 up. */
  gap: z.string(),
});
export type Score = z.infer<typeof scoreSchema>;

export const scoresSchema = z.partialRecord(dimensionSchema, scoreSchema);
export type Scores = z.infer<typeof scoresSchema>;

export const scoreRowSchema = scoreSchema.extend({
  dimension: dimensionSchema,
  name: z.string(),
  weight: z.number(),
  weighted: z.number(),
});
export type ScoreRow = z.infer<typeof scoreRowSchema>;

/** Every comparison goes through this, so that 1 − 0.8 is 0.2 and not a hair over. */
export function roundToFourPlaces(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

export function scoredDimensions(type: ProjectType): Dimension[] {
  return DIMENSIONS.filter((dimension) => WEIGHTS[type][dimension] > 0);
}

/** One row for each dimension that counts. One that was never scored is at 0. */
export function scoreRows(scores: Scores, type: ProjectType): ScoreRow[] {
  return scoredDimensions(type).map((dimension) => {
    const score = scores[dimension] ?? { score: 0, reason: '', gap: '' };
    const weight = WEIGHTS[type][dimension];
    const weighted = roundToFourPlaces(score.score * weight);
    return { ...score, dimension, name: DIMENSION_NAMES[dimension], weight, weighted };
  });
}

export function computeAmbiguity(scores: Scores, type: ProjectType): number {
  const clarity = scoreRows(scores, type).reduce((sum, row) => sum + row.score * row.weight, 0);
  return roundToFourPlaces(1 - clarity);
}
