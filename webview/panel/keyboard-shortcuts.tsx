import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

export function useKeyDown(handle: (event: KeyboardEvent) => void): void {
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
export function consume(event: KeyboardEvent): void {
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

export function SendKeyHint(): JSX.Element {
  return <span>{navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'}+Enter</span>;
}
