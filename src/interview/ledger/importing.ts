import { appendRound } from './answers';
import { intentOf } from './intents';
import type { Interview } from '../interview';
import { updateItem } from './items';
import { MAX_ITEMS } from '../limits';
import { ProblemError } from '../problem';
import { enterStatements } from './statements';
import { clip } from '../words';

interface ForeignRound {
  question: string;
  answer: string;
}

function withRound(interview: Interview, { question, answer }: ForeignRound): Interview {
  const labels = { title: clip(question, 80), concern: 'imported', dimension: 'goal' } as const;
  const entered = enterStatements(interview, [{ ...labels, prompt: question, text: answer }]);
  const next = appendRound(entered.interview, 'imported', entered.exchanges);
  const id = next.items.at(-1)?.id ?? '';
  const isAnswered = answer.trim() !== '' && intentOf(answer) === undefined;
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
