import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Answer } from '../../src/interview/question-schema';
import type { QuestionView } from '../../src/interview/view-schema';
import { postAction } from '../host/post-message';
import { getPersistedState, persistState } from '../host/persisted-state';
import { blankAnswer, isAnswered } from './answer-helpers';

const TYPING_PAUSE_MS = 500;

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
export function useUnsentAnswers(screenKey: string, saved: readonly Answer[]): UnsentAnswers {
  const [answers, setAnswers] = useState(() => {
    const { unsent } = getPersistedState();
    return unsent?.place === screenKey ? unsent.answers : saved;
  });
  const pending = useRef<{ answers: Answer[]; timer: number } | null>(null);

  const takePending = (): Answer[] | undefined => {
    const taken = pending.current;
    window.clearTimeout(taken?.timer);
    pending.current = null;
    return taken?.answers;
  };
  // Sent after its screen has gone, typing would be saved against the next one.
  useLayoutEffect(() => takePending, []);

  const flush = (): void => {
    const typed = takePending();
    if (typed) postAction({ type: 'typing', answers: typed.filter(isAnswered) });
  };

  // What takes the focus may take the screen too, as Change does.
  useLayoutEffect(() => {
    document.addEventListener('focusout', flush);
    return () => {
      document.removeEventListener('focusout', flush);
    };
  }, []);

  const handOver = (): void => {
    flush();
    persistState({ unsent: undefined });
  };

  const change = (...changed: Answer[]): void => {
    const ids = new Set(changed.map(({ itemId }) => itemId));
    const next = [...answers.filter(({ itemId }) => !ids.has(itemId)), ...changed];
    setAnswers(next);
    persistState({ unsent: { place: screenKey, answers: next } });
    takePending();
    pending.current = { answers: next, timer: window.setTimeout(flush, TYPING_PAUSE_MS) };
  };

  const answerTo = (question: QuestionView): Answer => {
    const answer = answers.find(({ itemId }) => itemId === question.id) ?? blankAnswer(question.id);
    const offered = question.options.map(({ label }) => label);
    return { ...answer, options: answer.options.filter((label) => offered.includes(label)) };
  };

  return { answerTo, change, flush, handOver };
}
