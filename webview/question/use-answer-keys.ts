import { useRef } from 'preact/hooks';
import type { Answer } from '../../src/interview/question-schema';
import type { QuestionView } from '../../src/interview/view-schema';
import { startTypingIn } from '../controls/text-box';
import { consume, focusedCard, useKeyDown } from '../panel/keyboard-shortcuts';
import { togglePick } from './answer-helpers';

/** After a longer pause, what is typed is a note beside the pick. */
const TYPING_PAUSE_MS = 1000;

interface AnswerTarget {
  question: QuestionView;
  answer: Answer;
}

/** Digits that were taken as picks, and may yet turn out to begin a text. */
interface PickedDigits {
  digits: string;
  before: Answer;
  at: number;
}

/** An accent or an input method starts with a nameless key. */
function isTyping(event: KeyboardEvent): boolean {
  const isChord = event.metaKey || (event.ctrlKey && !event.getModifierState('AltGraph'));
  const isShortcut = event.altKey && /^\d$/.test(event.key);
  return !isChord && !isShortcut && /^(?:.|Dead|Process)$/u.test(event.key);
}

/** Where only one option can be picked, "12" is a number. The same digit again clears its pick. */
function pickedLabel(
  { options, multiple }: QuestionView,
  key: string,
  digits: string,
): string | undefined {
  const isNumber = !multiple && digits !== '' && !digits.endsWith(key);
  return /^[1-9]$/.test(key) && !isNumber ? options[Number(key) - 1]?.label : undefined;
}

/**
 * Typing outside a box goes to the question that has the focus, or else to the first. A digit picks
 * an option, unless the user types straight on, as in "250 a minute": then the pick is undone.
 */
export function useAnswerKeys(
  find: (itemId: string | undefined) => AnswerTarget | undefined,
  change: (answer: Answer) => void,
): void {
  const picked = useRef<PickedDigits | undefined>(undefined);
  useKeyDown((event) => {
    if (!isTyping(event) || event.composedPath()[0] instanceof HTMLTextAreaElement) return;
    const card = focusedCard() ?? document.querySelector<HTMLElement>('[data-item]');
    const target = find(card?.dataset.item);
    if (!target) return;
    const { question, answer } = target;
    const last = picked.current;
    const isRecent =
      last?.before.itemId === question.id && event.timeStamp - last.at < TYPING_PAUSE_MS;
    const { digits, before } = isRecent ? last : { digits: '', before: answer };
    picked.current = undefined;

    const label = pickedLabel(question, event.key, digits);
    if (label !== undefined) {
      picked.current = { digits: digits + event.key, before, at: event.timeStamp };
      change(togglePick(question, answer, label));
      consume(event);
      return;
    }
    // By itself, a space presses what has the focus.
    if (event.key === ' ' && digits === '') return;
    if (digits !== '') change(before);
    if (card) startTypingIn(card, digits);
  });
}
