import type { JSX } from 'preact';
import './register-toolkit';

interface TagProps {
  children: string;
  look?: 'solid' | 'outline';
}

export function Tag({ children, look = 'outline' }: TagProps): JSX.Element {
  return <vscode-tag class={look}>{children}</vscode-tag>;
}

/** Hidden from screen readers: the toolkit makes its ring an alert, and words always stand beside it. */
export function Spinner(): JSX.Element {
  return (
    <span class="spinner" aria-hidden>
      <vscode-progress-ring />
    </span>
  );
}

export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden />;
}
