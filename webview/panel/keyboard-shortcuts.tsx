import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

function useKeyDown(handle: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (!event.repeat && !event.isComposing) handle(event);
    };
    document.addEventListener('keydown', listen);
    return () => {
      document.removeEventListener('keydown', listen);
    };
  });
}

/** Left alone, a key goes on to the editor, which may have a command bound to it. */
function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

export function useSendKey(send: () => void): void {
  useKeyDown((event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    consume(event);
    send();
  });
}

/** Enter alone, where it has no other meaning: on a question's heading or one of its options. */
export function useEnterKey(send: () => void): void {
  useKeyDown((event) => {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!document.activeElement?.matches('.headline, .numbered h4, .option input')) return;
    consume(event);
    send();
  });
}

export function useEscapeKey(cancel: () => void): void {
  useKeyDown((event) => {
    if (event.key !== 'Escape') return;
    consume(event);
    cancel();
  });
}

export function focusedCard(): HTMLElement | undefined {
  return document.activeElement?.closest<HTMLElement>('[data-item]') ?? undefined;
}

/** For a control that goes when it is pressed, and would take the focus with it. */
export function keepFocusInCard(): void {
  focusedCard()
    ?.querySelector<HTMLElement>('h4, .headline, .option input')
    ?.focus({ preventScroll: true });
}

/** A space presses what has the focus. An accent or an input method starts with a nameless key. */
function isTyping(event: KeyboardEvent): boolean {
  const isChord = event.metaKey || (event.ctrlKey && !event.getModifierState('AltGraph'));
  return !isChord && /^(?:\S|Dead|Process)$/u.test(event.key);
}

/**
 * Typing outside a box goes to the question that has the focus, or else to the first. A digit is
 * offered to `pick`, as an option's index. What picks nothing is typed into the answer box.
 */
export function useAnswerKeys(pick: (index: number, itemId: string | undefined) => boolean): void {
  useKeyDown((event) => {
    if (!isTyping(event) || event.composedPath()[0] instanceof HTMLTextAreaElement) return;
    const card = focusedCard() ?? document.querySelector<HTMLElement>('[data-item]');
    const isDigit = /^[1-9]$/.test(event.key);
    if (isDigit && event.altKey) return;
    if (isDigit && pick(Number(event.key) - 1, card?.dataset.item)) consume(event);
    // The browser types the key into whatever has the focus once this returns.
    else card?.querySelector<HTMLElement>('vscode-text-area')?.focus();
  });
}

export function SendKeyHint(): JSX.Element {
  return <span>{navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'}+Enter</span>;
}
