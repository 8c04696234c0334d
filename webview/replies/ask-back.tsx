import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { TextBox } from '../controls/text-box';
import { postAction } from '../host/post-message';
import { keepFocusInCard } from '../panel/keyboard-shortcuts';

/** A button that opens a box for a question to the interviewer. */
export function AskBack({ itemId }: { itemId: string | null }): JSX.Element {
  const [text, setText] = useState<string | null>(null);
  const holder = useRef<HTMLDivElement>(null);
  const isOpen = text !== null;
  useLayoutEffect(() => {
    const box = holder.current?.querySelector<HTMLElement>('vscode-text-area');
    // The toolkit draws the box a frame later.
    if (box)
      requestAnimationFrame(() => {
        box.focus();
      });
  }, [isOpen]);

  if (text === null) {
    return (
      <Button
        look="quiet"
        icon="comment"
        hint="Ask about the code, or for advice. Costs no round."
        onPress={() => {
          setText('');
        }}
      >
        Ask back
      </Button>
    );
  }
  const close = (): void => {
    keepFocusInCard();
    setText(null);
  };
  const ask = (): void => {
    if (text.trim() !== '') postAction({ type: 'ask', text, itemId });
    close();
  };
  // These keys would otherwise send the round, or confirm the review.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || event.shiftKey || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    (event.key === 'Enter' ? ask : close)();
  };
  return (
    <div class="ask-back" ref={holder} onKeyDown={onKeyDown}>
      <TextBox
        bare
        size="line"
        label="Your question"
        placeholder="What does the code do now? What would you recommend?"
        value={text}
        onInput={setText}
      />
      <Button onPress={ask}>Ask</Button>
    </div>
  );
}
