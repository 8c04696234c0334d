import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeProgressRing,
  vsCodeTag,
  vsCodeTextArea,
} from '@vscode/webview-ui-toolkit';
import type { HTMLAttributes } from 'preact';

provideVSCodeDesignSystem().register(
  vsCodeButton(),
  vsCodeProgressRing(),
  vsCodeTag(),
  vsCodeTextArea(),
);

type Custom<Props = unknown> = HTMLAttributes<HTMLElement> & Props;

declare module 'preact' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX is only extended this way.
  namespace JSX {
    interface IntrinsicElements {
      'vscode-button': Custom<{ appearance: string; disabled: boolean }>;
      'vscode-progress-ring': Custom;
      'vscode-tag': Custom;
      'vscode-text-area': Custom<{ value: string; placeholder: string; rows: number }>;
    }
  }
}
