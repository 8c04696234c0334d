import type { Answer } from '../../src/interview/question-schema';
import type { UserAction } from '../../src/interview/user-actions';
import type { InterviewView } from '../../src/interview/view-schema';
import { isAnswered } from '../../src/protocol';
import { useEnterKey, useSendKey } from '../panel/keyboard-shortcuts';
import type { SharedScreenProps } from '../screens/screen-props';
import { useAnswerKeys } from './use-answer-keys';
import { type UnsentAnswers, useUnsentAnswers } from './use-unsent-answers';

export type RoundProps = SharedScreenProps<'round'> & { screenKey: string };

interface RoundAnswers {
  unsent: UnsentAnswers;
  complete: boolean;
  send: () => void;
  sendAnswers: (given: Answer[]) => void;
  /** Acts without answering, and keeps what was typed. */
  leave: (action: UserAction) => void;
}

/** The answers to a round, with the keys that pick and send them. `onEarly` gets a send with gaps. */
export function useRoundAnswers(
  { screen, screenKey, submit }: RoundProps,
  saved: Pick<InterviewView, 'unsent' | 'replies'>,
  onEarly?: () => void,
): RoundAnswers {
  const { questions } = screen;
  const unsent = useUnsentAnswers(screenKey, saved.unsent, saved.replies);
  const answers = questions.map(unsent.answerTo);
  const complete = answers.every(isAnswered);

  const sendAnswers = (given: Answer[]): void => {
    if (!given.every(isAnswered)) return;
    unsent.handOver();
    submit({ type: 'act', action: { type: 'answer', round: screen.number, answers: given } });
  };
  const send = (): void => {
    if (complete) sendAnswers(answers);
    else onEarly?.();
  };
  const leave = (action: UserAction): void => {
    unsent.flush();
    submit({ type: 'act', action });
  };
  useSendKey(send);
  useEnterKey(send);
  useAnswerKeys((itemId) => {
    const question = questions.find(({ id }) => id === itemId);
    return question && { question, answer: unsent.answerTo(question) };
  }, unsent.change);
  return { unsent, complete, send, sendAnswers, leave };
}
