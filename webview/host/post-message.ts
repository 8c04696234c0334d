import type { WebviewMessage } from '../../src/protocol';
import type { UserAction } from '../../src/interview/user-actions';

/** A page may acquire this only once. */
export const vscodeApi = acquireVsCodeApi();

export function postToHost(message: WebviewMessage): void {
  vscodeApi.postMessage(message);
}

export function postAction(action: UserAction): void {
  postToHost({ type: 'act', action });
}

export function postSelectModel(): void {
  postToHost({ type: 'select-model' });
}

export function postShowSent(): void {
  postToHost({ type: 'show-sent' });
}

export function postChangeItem(itemId: string | null): void {
  postToHost({ type: 'change-item', itemId });
}

export function postOpenSpec(): void {
  postToHost({ type: 'open-spec' });
}
