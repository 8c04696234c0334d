import * as z from 'zod';

/** Something that a person decided in one of the project's specs. */
export const earlierDecisionSchema = z.object({
  /** Relative to the project, with forward slashes. */
  spec: z.string(),
  /** The spec's title. */
  title: z.string(),
  /** The spec's date, as YYYY-MM-DD. Null where it states none. */
  date: z.string().nullable(),
  /** Such as "D4". Null for a line that names no decision. */
  id: z.string().nullable(),
  kind: z.enum(['constraint', 'non-goal', 'decision', 'clarification']),
  /** One line that makes sense alone. It is not always a quote of the file. */
  text: z.string(),
  /** Counted from 1. */
  line: z.number().int().positive(),
});
export type EarlierDecision = z.infer<typeof earlierDecisionSchema>;

export interface DecisionIndex {
  /** Newest spec first, and then by line. */
  decisions: EarlierDecision[];
  /** A sentence for each part that could not be read. */
  notes: string[];
}

export interface DecisionGroup extends Pick<EarlierDecision, 'spec' | 'title' | 'date'> {
  decisions: EarlierDecision[];
}

/** The groups are in the order of their first decisions. */
export function groupBySpec(decisions: readonly EarlierDecision[]): DecisionGroup[] {
  const groups = new Map<string, DecisionGroup>();
  for (const decision of decisions) {
    const { spec, title, date } = decision;
    const group = groups.get(spec) ?? { spec, title, date, decisions: [] };
    group.decisions.push(decision);
    groups.set(spec, group);
  }
  return [...groups.values()];
}
