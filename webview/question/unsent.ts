import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Answer } from '../../src/interview/question';
import type { QuestionView } from '../../src/interview/view';
import { act } from '../host/editor';
import { recall, remember } from '../host/memory';
import { blankAnswer, isGiven } from './answers';

const TYPING_PAUSE_MS = 500;

export interface Unsent {
  answerTo: (question: QuestionView) => Answer;
  change: (...changed: Answer[]) => void;
  /** Hands the host any typing it has not seen. Call it before leaving the screen. */
  flush: () => void;
  /** Leaves the host's copy as the only one, so that what it accepts does not come back. */
  handOver: () => void;
}

/**
 * The answers being written on one screen. The host's copy is read once, at the start: after that
 * it can only be older than what is in the boxes.
 */
export function useUnsent(place: string, saved: readonly Answer[]): Unsent {
  const [answers, setAnswers] = useState(() => {
    const { unsent } = recall();
    return unsent?.place === place ? unsent.answers : saved;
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
    if (typed) act({ type: 'typing', answers: typed.filter(isGiven) });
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
    remember({ unsent: undefined });
  };

  const change = (...changed: Answer[]): void => {
    const ids = new Set(changed.map(({ itemId }) => itemId));
    const next = [...answers.filter(({ itemId }) => !ids.has(itemId)), ...changed];
    setAnswers(next);
    remember({ unsent: { place, answers: next } });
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
