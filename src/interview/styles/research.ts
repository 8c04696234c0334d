import * as z from 'zod';
import type { Fact } from '../context';
import type { Interview } from '../interview';
import { CONCERNS, isUserDecided, newItem, type Item } from '../ledger/items';
import { openQuestion } from '../question';

export const keepPolicySchema = z.enum(['score_improvement', 'pass_only']);

export const researchSchema = z.object({
  keepPolicy: keepPolicySchema,
  slug: z.string().regex(/^[a-z0-9][a-z0-9-]{0,47}$/),
});
/** Marks an interview of the autoresearch lane. */
export type Research = z.infer<typeof researchSchema>;

export interface Mission extends Research {
  mission: string;
  evaluator: string;
}

/** Only a command that the workspace itself declares is offered, and never taken unasked. */
function evaluatorOptions(facts: Fact[]): Pick<Item['question'], 'options' | 'citations'> {
  const declared = facts.filter(({ topic }) => topic === 'test-command').slice(0, 2);
  return {
    options: declared.map(({ value }) => ({
      label: value,
      consequence: 'Passes when it exits with 0.',
    })),
    citations: declared.map(({ path, line, quote }) => ({ path, line, quote })),
  };
}

/** The lane's two required items, which come before any other. */
export function withResearchItems(interview: Interview): Interview {
  if (!interview.research || interview.items.length > 0) return interview;
  const shared = { kind: 'user-fact', impact: 'high', required: true, raisedAfter: 0 } as const;
  const mission = newItem([], {
    ...shared,
    title: 'Mission',
    concern: CONCERNS.mission,
    dimension: 'goal',
    question: openQuestion('What should be improved or proved?', 'Every attempt is aimed at this.'),
  });
  const question = openQuestion(
    'Which command decides whether an attempt is better? Give it exactly as you would run it.',
    'Exit code 0 is a pass, and a number on its last line is the score: higher is better.',
  );
  const evaluator = newItem([mission], {
    ...shared,
    title: 'Evaluator',
    concern: CONCERNS.evaluator,
    dimension: 'criteria',
    dependsOn: [mission.id],
    question: { ...question, ...evaluatorOptions(interview.context?.facts ?? []) },
  });
  return { ...interview, items: [mission, evaluator] };
}

/** Undefined until both required items are answered. The evaluator is the user's own text. */
export function missionOf({ research, items }: Interview): Mission | undefined {
  const answerTo = (concern: string): string | undefined =>
    items.find((item) => item.concern === concern && isUserDecided(item))?.resolution?.source.quote;
  const mission = answerTo(CONCERNS.mission);
  const command = answerTo(CONCERNS.evaluator);
  if (!research || mission === undefined || command === undefined) return undefined;
  const evaluator = /^[^`]*`([^`]+)`[^`]*$/.exec(command)?.[1] ?? command;
  return { ...research, mission, evaluator: evaluator.trim() };
}
