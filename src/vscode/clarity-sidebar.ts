import * as vscode from 'vscode';
import type { WebviewMessage } from '../protocol';
import type { ActiveSession } from './active-session';
import { connectWebview } from './webview-connection';

/** Keeps the sidebar's Clarity view in step with the active session. */
export function showClaritySidebar(
  view: vscode.WebviewView,
  extensionUri: vscode.Uri,
  activeSession: ActiveSession,
  handle: (message: WebviewMessage) => void,
): void {
  const draw = (): void => {
    surface.post(activeSession.message());
  };
  const surface = connectWebview(view.webview, extensionUri, 'sidebar', (message) => {
    if (message.type === 'ready') draw();
    else handle(message);
  });
  const drawing = activeSession.onDidChange(draw);
  view.onDidDispose(() => {
    vscode.Disposable.from(surface, drawing).dispose();
  });
}
