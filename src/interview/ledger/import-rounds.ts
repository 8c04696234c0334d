import { appendRound } from './apply-answers';
import { detectIntent } from './answer-intents';
import type { Interview } from '../interview-state';
import { updateItem } from './ledger-items';
import { MAX_ITEMS } from '../../common/limits';
import { ProblemError } from '../../common/problem-error';
import { addUserStatements } from './user-statements';
import { truncate } from '../../common/text-helpers';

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
