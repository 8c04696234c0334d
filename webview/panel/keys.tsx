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

/** `pick` gets the option's index, and the id of the question that has the focus, if one has. */
export function useNumberKeys(pick: (index: number, itemId: string | undefined) => void): void {
  useKeyDown((event) => {
    if (!/^[1-9]$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.composedPath()[0] instanceof HTMLTextAreaElement) return;
    consume(event);
    const card = document.activeElement?.closest<HTMLElement>('[data-item]');
    pick(Number(event.key) - 1, card?.dataset.item);
  });
}

export function SendKeyHint(): JSX.Element {
  return <span>{navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'}+Enter</span>;
}
