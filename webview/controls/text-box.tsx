import type { TextArea } from '@vscode/webview-ui-toolkit';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './register-toolkit';

interface TextBoxProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  placeholder?: string;
  /** The height it starts at. It grows with its text. */
  size?: 'line' | 'answer' | 'page';
  /** Keeps the label for screen readers only. */
  bare?: boolean;
  /** Takes the focus when its screen arrives. */
  first?: boolean;
}

export function TextBox(props: TextBoxProps): JSX.Element {
  const box = useRef<TextArea>(null);
  // The toolkit copies the label to its wrapper, which has no role, and never updates the copy.
  useLayoutEffect(() => box.current?.removeAttribute('aria-label'), []);
  return (
    <vscode-text-area
      ref={box}
      data-size={props.size ?? 'answer'}
      data-bare={props.bare ? '' : undefined}
      data-first={props.first ? '' : undefined}
      rows={2}
      value={props.value}
      placeholder={props.placeholder ?? ''}
      onInput={() => {
        props.onInput(box.current?.value ?? '');
      }}
    >
      {props.label}
    </vscode-text-area>
  );
}

/**
 * For a key that was pressed outside the first box in `parent`. The browser types it there once the
 * handler returns, after `earlier`, and the box then reports all its text.
 */
export function startTypingIn(parent: HTMLElement, earlier: string): void {
  const box = parent.querySelector<TextArea>('vscode-text-area');
  box?.focus();
  if (box && earlier !== '') box.control.value += earlier;
}
