import * as vscode from 'vscode';
import { formatSentRequest, type SentRequest } from '../models/request-log';
import { setContextKey } from './context-keys';
import { columnBesidePanel } from './document-opener';

const KEPT = 30;
/** Markdown, for which the editor wraps long lines. */
const DOCUMENT = vscode.Uri.from({ scheme: 'deep-interview-sent', path: '/What Was Sent.md' });

const NOTHING_SENT = 'No interview in this window has sent anything to a model.';
const HEADING = `The requests that this window has sent to a model: the last ${KEPT}, newest first.
They are kept in memory only, until the window closes.`;

/** The latest requests to a model, as a read-only document. */
export class SentRequests implements vscode.Disposable {
  private requests: string[] = [];
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly provider = vscode.workspace.registerTextDocumentContentProvider(
    DOCUMENT.scheme,
    {
      onDidChange: this.changed.event,
      provideTextDocumentContent: () =>
        this.requests.length === 0 ? NOTHING_SENT : [HEADING, ...this.requests].join('\n\n'),
    },
  );

  readonly add = (sent: SentRequest): void => {
    this.requests = [formatSentRequest(sent), ...this.requests].slice(0, KEPT);
    setContextKey('hasSent', true);
    this.changed.fire(DOCUMENT);
  };

  async show(): Promise<void> {
    await vscode.window.showTextDocument(DOCUMENT, { viewColumn: columnBesidePanel() });
  }

  dispose(): void {
    vscode.Disposable.from(this.provider, this.changed).dispose();
  }
}
