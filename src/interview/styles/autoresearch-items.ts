import type { WorkspaceFact } from '../workspace-context';
import type { Interview } from '../interview-state';
import { labelsForRole, type ItemRole } from '../ledger/item-roles';
import { isUserDecided, newItem, type Item } from '../ledger/ledger-items';
import { freeTextQuestion } from '../question-schema';
import type { Research } from './research-state';

export interface Mission extends Research {
  mission: string;
  evaluator: string;
}

/** Only a command that the workspace itself declares is offered, and never taken unasked. */
function evaluatorOptions(facts: WorkspaceFact[]): Pick<Item['question'], 'options' | 'citations'> {
  const declared = facts.filter(({ topic }) => topic === 'test-command').slice(0, 2);
  return {
    options: declared.map(({ value }) => ({
      label: value,
      consequence: 'Passes when it exits with 0.',
    })),
    citations: declared.map(({ path, line, quote }) => ({ path, line, quote })),
  };
}

/** Adds the mission and the evaluator, which an autoresearch interview asks first. */
export function withResearchItems(interview: Interview): Interview {
  if (!interview.research || interview.items.length > 0) return interview;
  const shared = { kind: 'user-fact', impact: 'high', required: true, raisedAfter: 0 } as const;
  const mission = newItem([], {
    ...shared,
    title: 'Mission',
    ...labelsForRole('mission'),
    dimension: 'goal',
    question: freeTextQuestion(
      'What should be improved or proved?',
      'Every attempt is aimed at this.',
    ),
  });
  const question = freeTextQuestion(
    'Which command decides whether an attempt is better? Give it exactly as you would run it.',
    'Exit code 0 is a pass, and a number on its last line is the score: higher is better.',
  );
  const evaluator = newItem([mission], {
    ...shared,
    title: 'Evaluator',
    ...labelsForRole('evaluator'),
    dimension: 'criteria',
    dependsOn: [mission.id],
    question: { ...question, ...evaluatorOptions(interview.context?.facts ?? []) },
  });
  return { ...interview, items: [mission, evaluator] };
}

/** Undefined until both required items are answered. The evaluator is the user's own text. */
export function getMission({ research, items }: Interview): Mission | undefined {
  const answerTo = (role: ItemRole): string | undefined =>
    items.find((item) => item.role === role && isUserDecided(item))?.resolution?.source.quote;
  const mission = answerTo('mission');
  const command = answerTo('evaluator');
  if (!research || mission === undefined || command === undefined) return undefined;
  const evaluator = /^[^`]*`([^`]+)`[^`]*$/.exec(command)?.[1] ?? command;
  return { ...research, mission, evaluator: evaluator.trim() };
}
