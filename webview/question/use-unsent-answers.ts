import { useLayoutEffect, useState } from 'preact/hooks';
import type { Answer } from '../../src/interview/question-schema';
import type { InterviewerReply } from '../../src/interview/replies/reply-state';
import type { QuestionView } from '../../src/interview/view-schema';
import { isAnswered } from '../../src/protocol';
import { getPersistedState, isRestored, persistState } from '../host/persisted-state';
import { useDraftSaver } from '../host/use-draft-saver';
import { blankAnswer } from './answer-helpers';

export interface UnsentAnswers {
  answerTo: (question: QuestionView) => Answer;
  change: (...changed: Answer[]) => void;
  /** Hands the host any typing it has not seen. Call it before leaving the screen. */
  flush: () => void;
  /** Flushes and clears the webview's copy, so that answers that were sent do not reappear. */
  handOver: () => void;
}

/**
 * The answers being written on one screen. The host's copy is read once, at the start: after that
 * it can only be older than what is in the boxes.
 */
export function useUnsentAnswers(
  screenKey: string,
  saved: readonly Answer[],
  replies: readonly InterviewerReply[] = [],
): UnsentAnswers {
  const [answers, setAnswers] = useState(() => {
    const { unsent } = getPersistedState();
    return unsent?.place === screenKey && !(isRestored(unsent) && saved.length > 0)
      ? unsent.answers
      : saved;
  });
  // A question that was typed into an answer's box leaves the box once it has been asked.
  useLayoutEffect(() => {
    const isAsked = ({ itemId, text }: Answer): boolean =>
      replies.some((reply) => reply.itemId === itemId && reply.question === text.trim());
    setAnswers((current) =>
      current.some(isAsked) ? current.filter((answer) => !isAsked(answer)) : current,
    );
  }, [replies.length]);
  const { save, flush } = useDraftSaver();
  const handOver = (): void => {
    flush();
    persistState({ unsent: undefined });
  };

  const change = (...changed: Answer[]): void => {
    const ids = new Set(changed.map(({ itemId }) => itemId));
    const next = [...answers.filter(({ itemId }) => !ids.has(itemId)), ...changed];
    setAnswers(next);
    persistState({ unsent: { place: screenKey, answers: next } });
    // The host hears of the first key at once, so that it leaves this question on screen.
    const isUrgent = changed.some(({ itemId }) => !answers.some((each) => each.itemId === itemId));
    save({ answers: next.filter(isAnswered) }, { isUrgent });
  };

  const answerTo = (question: QuestionView): Answer => {
    const answer = answers.find(({ itemId }) => itemId === question.id) ?? blankAnswer(question.id);
    const offered = question.options.map(({ label }) => label);
    return { ...answer, options: answer.options.filter((label) => offered.includes(label)) };
  };

  return { answerTo, change, flush, handOver };
}
