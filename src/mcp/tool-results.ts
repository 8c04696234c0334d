import { exchangesByItem } from '../interview/interview-selectors';
import type { Interview } from '../interview/interview-state';
import { isRelayedItem } from '../interview/ledger/find-evidence';
import { formatLocation } from '../interview/question-schema';
import type { AgentTask } from './agent-tasks';
import type { ChatQuestion } from './chat-questions';

interface BatchAnswer {
  id: string;
  question: string;
  /** Null when the user put it off. */
  answer: string | null;
  /** `user`, `relayed`, `delegated`, `deferred`, or the place of an earlier answer. */
  source: string;
}

export type Outcome =
  | { status: 'waiting' }
  | { status: 'answered'; answers: BatchAnswer[] }
  | { status: 'your-turn'; task: AgentTask }
  | { status: 'ask-in-chat'; questions: ChatQuestion[]; tell: string[] }
  | { status: 'done' | 'stopped'; spec: string | null };

export type ToolResult = Outcome & { id: string; next: string };

const NEXT: Record<Outcome['status'], string> = {
  waiting:
    'The user has the questions in their editor. Call wait with this id now, and again for as long as it takes. Do not guess, ask in chat or go on with the work.',
  answered:
    'Go on, keeping to these answers. A delegated one is yours to decide. Do not build what depends on a deferred one. If its note asks you something, ask it again with your reply in "why". If an earlier answer was about something else, ask again in other words.',
  'your-turn':
    'Do the task, and call submit with this id and your JSON object as "reply". Do not show it to the user.',
  'ask-in-chat':
    'No editor is open. Show the user anything in "tell", then these questions with their options, and end your turn. When they reply, call submit with this id and "answers": the labels that they picked and their own words, unchanged. "You decide" and "I don\'t know" go in "text" too. Never answer for them.',
  done: 'The interview is over. Tell the user where the spec is, if there is one, and ask before you build anything.',
  stopped:
    'The user stopped, or went on without you. Do not guess the answers: say what is still open, and end your turn.',
};

export function toToolResult(id: string, outcome: Outcome): ToolResult {
  return { id, ...outcome, next: NEXT[outcome.status] };
}

export function batchAnswers(interview: Interview): BatchAnswer[] {
  return interview.items.map((item) => {
    const { id, question, status, resolution } = item;
    const said =
      status === 'delegated' || status === 'deferred'
        ? status
        : isRelayedItem(interview, item)
          ? 'relayed'
          : 'user';
    const source =
      resolution?.source.from === 'workspace' ? formatLocation(resolution.source) : said;
    const note = exchangesByItem(interview).get(id)?.at(-1)?.answer.text ?? '';
    const hasNote = (status === 'delegated' || status === 'deferred') && note !== '';
    return {
      id,
      question: question.text,
      answer: resolution?.text ?? null,
      source,
      ...(hasNote && { note }),
    };
  });
}
