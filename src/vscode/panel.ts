import * as vscode from 'vscode';
import { problemOf } from '../interview/problem';
import { clip } from '../interview/words';
import type { WebviewMessage } from '../protocol';
import type { Desk } from './desk';
import { isPanel } from './documents';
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

/** The editor makes a preview of a panel that is moved, and the next file opened would close it. */
function keepTab(): void {
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  if (activeTab?.isPreview && isPanel(activeTab)) {
    void vscode.commands.executeCommand('workbench.action.keepEditor');
  }
}

/** The window's one interview panel. */
export class Panel implements vscode.Disposable {
  private readonly closed = new vscode.EventEmitter<void>();
  readonly onDidClose = this.closed.event;
  private panel: vscode.WebviewPanel | undefined;

  constructor(private readonly parts: Parts) {}

  /** With no column, an open panel stays where it is. */
  reveal(column?: vscode.ViewColumn): void {
    if (this.panel) this.panel.reveal(column);
    else
      this.adopt(
        vscode.window.createWebviewPanel(PANEL_TYPE, TITLE, column ?? vscode.ViewColumn.Active),
      );
  }

  /** Leaves the code that the user is in visible. */
  revealBeside(): void {
    const { tabs, activeTab } = vscode.window.tabGroups.activeTabGroup;
    const wouldCover = activeTab && !isPanel(activeTab) && (!this.panel || tabs.some(isPanel));
    this.reveal(wouldCover ? vscode.ViewColumn.Beside : undefined);
  }

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  adopt(panel: vscode.WebviewPanel): void {
    const { extensionUri, desk, log, handle } = this.parts;
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icon.png');
    const draw = (): void => {
      const title = (desk.procedure?.view().detail ?? desk.conductor?.interview)?.title;
      panel.title = title === undefined ? TITLE : clip(title, 32);
      surface.post(desk.message());
    };
    const refuse = (error: unknown): void => {
      if (error instanceof vscode.CancellationError) return;
      log.error(error);
      surface.post({ type: 'refused', problem: problemOf(error) });
    };
    const surface = connect(panel.webview, extensionUri, 'panel', (message) => {
      if (message.type === 'ready') draw();
      else handle(message).catch(refuse);
    });
    const subscriptions = vscode.Disposable.from(
      surface,
      desk.onDidChange(draw),
      desk.onDidProgress(draw),
      vscode.window.tabGroups.onDidChangeTabs(keepTab),
      vscode.window.tabGroups.onDidChangeTabGroups(keepTab),
    );
    panel.onDidDispose(() => {
      subscriptions.dispose();
      if (this.panel === panel) this.panel = undefined;
      this.closed.fire();
    });
  }

  dispose(): void {
    this.closed.dispose();
  }
}
