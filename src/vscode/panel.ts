import * as vscode from 'vscode';
import { problemOf } from '../interview/problem';
import { clip } from '../interview/words';
import type { WebviewMessage } from '../protocol';
import type { Desk } from './desk';
import type { Log } from './log';
import { PANEL_TYPE } from './names';
import { connect } from './webview';

const TITLE = 'Deep Interview';

interface Parts {
  extensionUri: vscode.Uri;
  desk: Desk;
  log: Log;
  handle: (message: WebviewMessage) => Promise<void>;
}

/** The window's one interview panel. */
export class Panel {
  private panel: vscode.WebviewPanel | undefined;

  constructor(private readonly parts: Parts) {}

  reveal(): void {
    if (this.panel) this.panel.reveal();
    else this.adopt(vscode.window.createWebviewPanel(PANEL_TYPE, TITLE, vscode.ViewColumn.Active));
  }

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  adopt(panel: vscode.WebviewPanel): void {
    const { extensionUri, desk, log, handle } = this.parts;
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icon.png');
    const draw = (): void => {
      const title = desk.conductor?.interview.title;
      panel.title = title === undefined ? TITLE : clip(title, 32);
      surface.post(desk.message());
    };
    const refuse = (error: unknown): void => {
      log.error(error);
      surface.post({ type: 'refused', problem: problemOf(error) });
    };
    const surface = connect(panel.webview, extensionUri, 'panel', (message) => {
      if (message.type === 'ready') draw();
      else handle(message).catch(refuse);
    });
    const drawing = desk.onDidChange(draw);
    panel.onDidDispose(() => {
      vscode.Disposable.from(surface, drawing).dispose();
      if (this.panel === panel) this.panel = undefined;
    });
  }
}
