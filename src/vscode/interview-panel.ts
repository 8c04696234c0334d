import * as vscode from 'vscode';
import { toProblem } from '../common/problem-error';
import { truncate } from '../common/text-helpers';
import type { WebviewMessage } from '../protocol';
import type { ActiveSession } from './active-session';
import { isPanelTab } from './document-opener';
import type { OutputLog } from './output-log';
import { PANEL_TYPE } from './contribution-ids';
import { connectWebview } from './webview-connection';

const TITLE = 'Deep Interview';

interface Services {
  extensionUri: vscode.Uri;
  activeSession: ActiveSession;
  log: OutputLog;
  handle: (message: WebviewMessage) => Promise<void>;
}

/** The editor makes a preview of a panel that is moved, and the next file opened would close it. */
function keepTab(): void {
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  if (activeTab?.isPreview && isPanelTab(activeTab)) {
    void vscode.commands.executeCommand('workbench.action.keepEditor');
  }
}

/** The window's one interview panel. */
export class InterviewPanel implements vscode.Disposable {
  private readonly closed = new vscode.EventEmitter<void>();
  readonly onDidClose = this.closed.event;
  private panel: vscode.WebviewPanel | undefined;

  constructor(private readonly services: Services) {}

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
    const wouldCover =
      activeTab && !isPanelTab(activeTab) && (!this.panel || tabs.some(isPanelTab));
    this.reveal(wouldCover ? vscode.ViewColumn.Beside : undefined);
  }

  /** Beside the user's work, and without taking the focus from it. */
  showQuietly(): void {
    const isEmpty = vscode.window.tabGroups.all.every(({ tabs }) => tabs.length === 0);
    const viewColumn = isEmpty ? vscode.ViewColumn.Active : vscode.ViewColumn.Beside;
    const isInActiveGroup = vscode.window.tabGroups.activeTabGroup.tabs.some(isPanelTab);
    if (!this.panel)
      this.adopt(
        vscode.window.createWebviewPanel(PANEL_TYPE, TITLE, { viewColumn, preserveFocus: true }),
      );
    else if (!this.panel.visible) this.panel.reveal(isInActiveGroup ? viewColumn : undefined, true);
  }

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  adopt(panel: vscode.WebviewPanel): void {
    const { extensionUri, activeSession, log, handle } = this.services;
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'icon.png');
    const draw = (): void => {
      const title = (activeSession.procedure?.view().detail ?? activeSession.conductor?.interview)
        ?.title;
      panel.title = title === undefined ? TITLE : truncate(title, 32);
      surface.post(activeSession.message());
    };
    const refuse = (error: unknown): void => {
      if (error instanceof vscode.CancellationError) return;
      log.error(error);
      surface.post({ type: 'refused', problem: toProblem(error) });
    };
    const surface = connectWebview(panel.webview, extensionUri, 'panel', (message) => {
      if (message.type === 'ready') draw();
      else handle(message).catch(refuse);
    });
    const subscriptions = vscode.Disposable.from(
      surface,
      activeSession.onDidChange(draw),
      activeSession.onDidProgress(draw),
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
