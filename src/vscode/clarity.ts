import * as vscode from 'vscode';
import type { WebviewMessage } from '../protocol';
import type { Desk } from './desk';
import { connect } from './webview';

/** Keeps the sidebar's Clarity view showing what is on the desk. */
export function showClarity(
  view: vscode.WebviewView,
  extensionUri: vscode.Uri,
  desk: Desk,
  handle: (message: WebviewMessage) => void,
): void {
  const draw = (): void => {
    surface.post(desk.message());
  };
  const surface = connect(view.webview, extensionUri, 'sidebar', (message) => {
    if (message.type === 'ready') draw();
    else handle(message);
  });
  const drawing = desk.onDidChange(draw);
  view.onDidDispose(() => {
    vscode.Disposable.from(surface, drawing).dispose();
  });
}
