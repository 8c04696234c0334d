import { MAX_ITEMS } from '../../common/limits';
import { ProblemError } from '../../common/problem-error';
import { truncate } from '../../common/text-helpers';
import type { Interview } from '../interview-state';
import { detectIntent } from './answer-intents';
import { appendRound } from './apply-answers';
import { labelsForRole } from './item-roles';
import { updateItem } from './ledger-items';
import { addUserStatements, type UserStatement } from './user-statements';

interface ForeignRound {
  question: string;
  answer: string;
}

function withRound(interview: Interview, { question, answer }: ForeignRound): Interview {
  const labels = { title: truncate(question, 80), concern: 'imported', dimension: 'goal' } as const;
  const entered = addUserStatements(interview, [{ ...labels, prompt: question, text: answer }]);
  const next = appendRound(entered.interview, 'imported', entered.exchanges);
  const id = next.items.at(-1)?.id ?? '';
  const isAnswered = answer.trim() !== '' && detectIntent(answer) === undefined;
  if (isAnswered) return next;
  return {
    ...next,
    items: updateItem(next.items, id, { status: 'open', resolution: null, isStatement: false }),
  };
}

/** Rounds from another tool, as answered items. A question that got no real answer stays open. */
export function withImportedRounds(interview: Interview, rounds: ForeignRound[]): Interview {
  if (rounds.length < MAX_ITEMS) return rounds.reduce(withRound, interview);
  throw new ProblemError(
    'too-large',
    `That interview has ${rounds.length} rounds, and a ledger holds ${MAX_ITEMS} items.`,
    'Start a new interview from a summary of it.',
  );
}

export interface ImportedComponent {
  name: string;
  description: string;
  /** Why it was put off, which may be empty. Null for one that is in scope. */
  deferral: string | null;
}

/** The parts that the user confirmed in another tool. One that was put off becomes a non-goal. */
export function withImportedComponents(
  interview: Interview,
  components: ImportedComponent[],
): Interview {
  const statements = components
    .slice(0, MAX_ITEMS - interview.items.length)
    .map(({ name, description, deferral }): UserStatement => {
      const text = [name, description].filter(Boolean).join(': ');
      if (deferral === null)
        return {
          title: 'In scope',
          concern: 'imported',
          dimension: 'goal',
          prompt: 'A part that is in scope:',
          text,
        };
      const reason = deferral === '' ? '' : ` (${deferral})`;
      return {
        title: 'Deferred',
        ...labelsForRole('out-of-scope'),
        dimension: 'constraints',
        prompt: 'A part that is deferred:',
        text: text + reason,
      };
    });
  const entered = addUserStatements(interview, statements);
  return appendRound(entered.interview, 'imported', entered.exchanges);
}
