import type { Action } from '../../src/interview/actions';
import type { Answer } from '../../src/interview/question';
import { useAnswerKeys, useEnterKey, useSendKey } from '../panel/keys';
import type { SharedProps } from '../screens/screen-props';
import { isGiven, togglePick } from './answers';
import { useUnsent, type Unsent } from './unsent';

export type RoundProps = SharedProps<'round'> & { place: string };

interface Answering {
  unsent: Unsent;
  complete: boolean;
  send: () => void;
  sendAnswers: (given: Answer[]) => void;
  /** Acts without answering, and keeps what was typed. */
  leave: (action: Action) => void;
}

/** The answers to a round, with the keys that pick and send them. `onEarly` gets a send with gaps. */
export function useAnswering(
  { screen, place, submit }: RoundProps,
  saved: readonly Answer[],
  onEarly?: () => void,
): Answering {
  const { questions } = screen;
  const unsent = useUnsent(place, saved);
  const answers = questions.map(unsent.answerTo);
  const complete = answers.every(isGiven);

  const sendAnswers = (given: Answer[]): void => {
    if (!given.every(isGiven)) return;
    unsent.handOver();
    submit({ type: 'act', action: { type: 'answer', round: screen.number, answers: given } });
  };
  const send = (): void => {
    if (complete) sendAnswers(answers);
    else onEarly?.();
  };
  const leave = (action: Action): void => {
    unsent.flush();
    submit({ type: 'act', action });
  };
  useSendKey(send);
  useEnterKey(send);
  useAnswerKeys((index, itemId) => {
    const question = questions.find(({ id }) => id === itemId);
    const option = question?.options[index];
    if (option) unsent.change(togglePick(question, unsent.answerTo(question), option.label));
    return option !== undefined;
  });
  return { unsent, complete, send, sendAnswers, leave };
}
