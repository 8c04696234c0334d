import type { WebviewMessage } from '../../src/protocol';
import type { Action } from '../../src/interview/actions';

/** A page may acquire this only once. */
export const editor = acquireVsCodeApi();

export function post(message: WebviewMessage): void {
  editor.postMessage(message);
}

export function act(action: Action): void {
  post({ type: 'act', action });
}

export function selectModel(): void {
  post({ type: 'select-model' });
}

export function showSent(): void {
  post({ type: 'show-sent' });
}

export function changeItem(itemId: string | null): void {
  post({ type: 'change-item', itemId });
}

export function openSpec(): void {
  post({ type: 'open-spec' });
}
