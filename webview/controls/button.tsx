import type { JSX } from 'preact';
import './register-toolkit';

interface ButtonProps {
  children: string;
  onPress: () => void;
  look?: 'primary' | 'secondary' | 'quiet';
  /** A codicon's name. */
  icon?: string;
  hint?: string;
  disabled?: boolean;
}

export function Button(props: ButtonProps): JSX.Element {
  const { look = 'secondary', disabled = false } = props;
  const press = (event: MouseEvent): void => {
    // The second half of a double click would land on the next screen's button.
    if (!disabled && event.detail < 2) props.onPress();
  };
  return (
    <vscode-button
      class={look}
      appearance={look === 'primary' ? 'primary' : 'secondary'}
      disabled={disabled}
      title={props.hint}
      onClick={press}
    >
      {props.icon && <span slot="start" class={`codicon codicon-${props.icon}`} aria-hidden />}
      {props.children}
    </vscode-button>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  onPress: () => void;
}

export function IconButton({ icon, label, onPress }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onPress}>
      <span class={`codicon codicon-${icon}`} aria-hidden />
    </button>
  );
}

/** A button that reads as a link, for use inside a line of text. */
export function LinkButton(props: Pick<ButtonProps, 'children' | 'onPress' | 'hint'>): JSX.Element {
  return (
    <button type="button" class="link" title={props.hint} onClick={props.onPress}>
      {props.children}
    </button>
  );
}
