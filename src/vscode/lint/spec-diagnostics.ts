import path from 'node:path';
import * as vscode from 'vscode';
import { toProblem } from '../../common/problem-error';
import { findingRequest } from '../../workflows/interviews/ask-about-finding';
import type { StartInterviewRequest } from '../../workflows/interviews/open-interview';
import { type LintFinding, lintSpec } from '../../workflows/lint-spec';
import { commandId } from '../contribution-ids';
import { Debouncer } from '../debouncer';
import type { OutputLog } from '../output-log';
import type { ProjectRegistry } from '../project-registry';
import { isSpecDocument } from '../specs/spec-documents';

const { Information, Warning } = vscode.DiagnosticSeverity;
const ACTION_KIND = vscode.CodeActionKind.QuickFix;
const ASK = 'Ask me about this';
/** A check holds up every extension in the window. */
const SLOW_MS = 1500;

/** What the quick fix hands to its command. */
export class DocumentFinding {
  readonly diagnostic: vscode.Diagnostic;

  constructor(
    readonly document: vscode.TextDocument,
    readonly finding: LintFinding,
  ) {
    const { line, column, endLine, endColumn, rule, message } = finding;
    const range = new vscode.Range(line - 1, column - 1, endLine - 1, endColumn - 1);
    // This rule has most of the false alarms.
    const severity = rule === 'vague-word' ? Information : Warning;
    this.diagnostic = new vscode.Diagnostic(range, message, severity);
    this.diagnostic.source = 'Deep Interview';
    this.diagnostic.code = rule;
  }

  /** Null where no answer can be worked in: the edits are made to Markdown. */
  request(): StartInterviewRequest | null {
    const { uri, fileName, languageId } = this.document;
    if (languageId !== 'markdown') return null;
    return findingRequest(this.finding, { uri: uri.toString(), name: path.basename(fileName) });
  }
}

function quickFix(found: DocumentFinding): vscode.CodeAction {
  const action = new vscode.CodeAction(ASK, ACTION_KIND);
  action.diagnostics = [found.diagnostic];
  action.command = { title: ASK, command: commandId('askAboutFinding'), arguments: [found] };
  return action;
}

/** Keeps the Problems panel up to date for open specs, and for files that the user had checked. */
export class SpecDiagnostics implements vscode.CodeActionProvider, vscode.Disposable {
  private readonly problems = vscode.languages.createDiagnosticCollection('deepInterview');
  private readonly found = new WeakMap<vscode.TextDocument, DocumentFinding[]>();
  private readonly requested = new WeakSet<vscode.TextDocument>();
  /** These are checked again only when they are saved. */
  private readonly slow = new WeakSet<vscode.TextDocument>();
  private readonly due = new Set<vscode.TextDocument>();
  private readonly debouncer = new Debouncer(() => {
    for (const document of this.due) void this.refresh(document);
    this.due.clear();
  });
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly projects: ProjectRegistry,
    private readonly log: OutputLog,
  ) {
    const { workspace, languages } = vscode;
    const scheduleAll = (): void => {
      workspace.textDocuments.forEach(this.schedule);
    };
    this.subscriptions = vscode.Disposable.from(
      this.problems,
      this.debouncer,
      languages.registerCodeActionsProvider('markdown', this, {
        providedCodeActionKinds: [ACTION_KIND],
      }),
      workspace.onDidOpenTextDocument(this.schedule),
      workspace.onDidChangeTextDocument(({ document }) => {
        this.schedule(document);
      }),
      workspace.onDidCloseTextDocument((document) => {
        this.requested.delete(document);
        this.forget(document);
      }),
      // Any file may be one that a spec cites.
      workspace.onDidSaveTextDocument((document) => {
        this.slow.delete(document);
        scheduleAll();
      }),
      workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('deepInterview.lint')) scheduleAll();
      }),
    );
    scheduleAll();
  }

  /** Checks a file now, and from then on until it is closed. Returns the number of findings. */
  check(document: vscode.TextDocument): Promise<number> {
    this.requested.add(document);
    return this.lint(document);
  }

  provideCodeActions(document: vscode.TextDocument, range: vscode.Range): vscode.CodeAction[] {
    return (this.found.get(document) ?? [])
      .filter((found) => found.diagnostic.range.intersection(range) && found.request())
      .map(quickFix);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private isWanted(document: vscode.TextDocument): boolean {
    if (document.isClosed) return false;
    if (this.requested.has(document)) return true;
    if (!isSpecDocument(document)) return false;
    return vscode.workspace
      .getConfiguration('deepInterview', document.uri)
      .get('lint.enabled', true);
  }

  private readonly schedule = (document: vscode.TextDocument): void => {
    if (!this.isWanted(document)) this.forget(document);
    else if (!this.slow.has(document)) {
      this.due.add(document);
      this.debouncer.schedule();
    }
  };

  private forget(document: vscode.TextDocument): void {
    this.slow.delete(document);
    if (this.found.delete(document)) this.problems.delete(document.uri);
  }

  private async lint(document: vscode.TextDocument): Promise<number> {
    const { version } = document;
    const project = this.projects.containing(document.uri) ?? this.projects.at(null);
    const began = performance.now();
    // The parsing is over when the call returns. What it waits for then holds nothing up.
    const linting = lintSpec(project, document.getText(), document.uri.fsPath);
    if (performance.now() - began > SLOW_MS) this.slow.add(document);
    const findings = await linting;
    if (document.version === version && this.isWanted(document)) {
      const found = findings.map((finding) => new DocumentFinding(document, finding));
      this.found.set(document, found);
      this.problems.set(
        document.uri,
        found.map(({ diagnostic }) => diagnostic),
      );
    }
    return findings.length;
  }

  /** Nobody asked for this check, so its failure is a line in the panel and no notification. */
  private async refresh(document: vscode.TextDocument): Promise<void> {
    try {
      await this.lint(document);
    } catch (error) {
      this.log.error(error);
      if (!this.isWanted(document)) return;
      const { cause, remedy } = toProblem(error);
      const message = `Not checked. ${cause} ${remedy}`;
      this.found.set(document, []);
      this.problems.set(document.uri, [
        new vscode.Diagnostic(new vscode.Range(0, 0, 0, 0), message, Information),
      ]);
    }
  }
}
