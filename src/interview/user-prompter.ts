import { BUILDERS_CHOICE, hasFreeText } from './ledger/apply-answers';
import type { Exchange } from './interview-state';
import { answerText, type Question } from './question-schema';

export interface ChoicePrompt<Id extends string = string> {
  title: string;
  text: string;
  points: string[];
  /** The change to a file that is asked about, in unified form. */
  diff?: string;
  /** The first is the suggested one. */
  actions: { id: Id; label: string }[];
}

/** A question from outside an interview, and so outside any ledger. */
export interface StandaloneQuestion {
  title: string;
  question: Question;
}

/** How a plan or a run reaches the user. A call rejects when they stop instead of replying. */
export interface UserPrompter {
  ask(questions: StandaloneQuestion[]): Promise<Exchange[]>;
  /** `until` takes the question down when its answer is of no more use. */
  choose<Id extends string>(choice: ChoicePrompt<Id>, until?: AbortSignal): Promise<Id>;
}

export interface Clarification {
  question: string;
  answer: string;
  isDelegated: boolean;
}

/** A plan or a run cannot come back to a question, so a deferred one takes its default. */
export function toClarification(exchange: Exchange): Clarification {
  const { asked, answer } = exchange;
  const { text: question, recommended } = asked.question;
  if (answer.action !== 'answer') {
    return { question, answer: recommended ?? BUILDERS_CHOICE, isDelegated: true };
  }
  const words = hasFreeText(exchange) ? answerText(answer) : answer.options.join('; ');
  return { question, answer: words, isDelegated: false };
}
