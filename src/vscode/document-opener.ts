import * as vscode from 'vscode';
import { ProblemError } from '../common/problem-error';
import { formatLocation, type Citation } from '../interview/question-schema';
import type { Project } from '../workflows/project';
import { checkCitation } from '../workspace/check-citation';
import { PANEL_TYPE } from './contribution-ids';
import { projectFileUri } from './project-registry';

const PREVIEW_SCHEME = 'deep-interview';
/** Where the reading starts, below the metadata. */
const START_HEADINGS = { spec: '## Goal', plan: '## Implementation Steps' };
type Readable = keyof typeof START_HEADINGS;

export function findOpenDocument(file: string): vscode.TextDocument | undefined {
  const wanted = vscode.Uri.file(file).toString();
  return vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === wanted);
}

export function unsavedText(file: string): string | undefined {
  const document = findOpenDocument(file);
  return document?.isDirty ? document.getText() : undefined;
}

export async function saveDocument(file: string): Promise<void> {
  const document = findOpenDocument(file);
  if (!document?.isDirty || (await document.save())) return;
  throw new ProblemError(
    'out-of-date',
    `${vscode.workspace.asRelativePath(file)} has unsaved changes that could not be saved.`,
    'Save or revert it, then retry.',
  );
}

export function isPanelTab({ input }: vscode.Tab): boolean {
  // The editor puts a prefix of its own on the type.
  return input instanceof vscode.TabInputWebview && input.viewType.endsWith(PANEL_TYPE);
}

/** Counted from the panel: `ViewColumn.Beside` counts from the focus, and keeps adding columns. */
export function columnBesidePanel(): vscode.ViewColumn {
  const groups = vscode.window.tabGroups.all;
  const own = groups.find(({ tabs }) => tabs.some(isPanelTab));
  if (!own) return vscode.ViewColumn.Active;
  return groups.find((group) => group !== own)?.viewColumn ?? vscode.ViewColumn.Two;
}

async function closeTabs(isMeant: (uri: vscode.Uri) => boolean): Promise<void> {
  const meant = vscode.window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(
      ({ input }) =>
        (input instanceof vscode.TabInputText && isMeant(input.uri)) ||
        (input instanceof vscode.TabInputTextDiff && isMeant(input.modified)),
    );
  await vscode.window.tabGroups.close(meant, true);
}

async function openBesidePanel(
  project: Project,
  file: string,
  options: vscode.TextDocumentShowOptions,
): Promise<vscode.TextEditor> {
  const document = await vscode.workspace
    .openTextDocument(projectFileUri(project, file))
    .then(undefined, () => {
      throw new ProblemError(
        'file-not-found',
        `${file} could not be opened.`,
        'Check that it has not been moved or deleted.',
      );
    });
  return vscode.window.showTextDocument(document, { viewColumn: columnBesidePanel(), ...options });
}

/** Scrolls to a heading, unless the user has already moved the cursor in this file. */
function scrollToHeading(editor: vscode.TextEditor, heading: string): void {
  if (editor.selection.active.line > 0) return;
  const line = editor.document.getText().split(/\r?\n/).indexOf(heading);
  if (line === -1) return;
  editor.selection = new vscode.Selection(line, 0, line, 0);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.AtTop);
}

/** Shows files beside the panel, and text that is not in any file yet. */
export class DocumentOpener implements vscode.Disposable {
  private readonly previews = new Map<string, string>();
  private previewCount = 0;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(PREVIEW_SCHEME, {
      provideTextDocumentContent: (uri) => this.previews.get(uri.query) ?? '',
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      if (uri.scheme === PREVIEW_SCHEME) this.previews.delete(uri.query);
    }),
  );

  async show(
    project: Project,
    file: string,
    options: vscode.TextDocumentShowOptions = {},
  ): Promise<void> {
    await openBesidePanel(project, file, options);
  }

  async read(
    kind: Readable,
    project: Project,
    file: string,
    options: vscode.TextDocumentShowOptions = {},
  ): Promise<void> {
    scrollToHeading(await openBesidePanel(project, file, options), START_HEADINGS[kind]);
  }

  async showWritten(project: Project, file: string): Promise<void> {
    await this.read('spec', project, file, { preview: false, preserveFocus: true });
    await this.closePreviews();
  }

  /** Opens the file where the quote is today. */
  async showCitation(project: Project, citation: Citation): Promise<void> {
    const workspace = project.workspace();
    const found = workspace && (await checkCitation(workspace, citation));
    if (!found) {
      throw new ProblemError(
        'out-of-date',
        `${formatLocation(citation)} has changed: the quoted text is not in that file any more.`,
        'Check that the question still applies.',
      );
    }
    const line = new vscode.Position(found.line - 1, 0);
    await this.show(project, found.path, { selection: new vscode.Range(line, line) });
  }

  async compare(project: Project, file: string, next: string, name: string): Promise<void> {
    const title = `${name}: as it is ↔ as it would be`;
    const options = { viewColumn: columnBesidePanel(), preserveFocus: true };
    const sides = [projectFileUri(project, file), this.preview(file, next)];
    await vscode.commands.executeCommand('vscode.diff', ...sides, title, options);
  }

  async showUnwritten(name: string, text: string): Promise<void> {
    const options = { viewColumn: columnBesidePanel(), preserveFocus: true };
    await vscode.window.showTextDocument(this.preview(name, text), options);
  }

  async close(project: Project, file: string): Promise<void> {
    const wanted = projectFileUri(project, file).toString();
    await closeTabs((uri) => uri.toString() === wanted);
  }

  async closePreviews(): Promise<void> {
    await closeTabs(({ scheme }) => scheme === PREVIEW_SCHEME);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private preview(name: string, text: string): vscode.Uri {
    const query = String(++this.previewCount);
    this.previews.set(query, text);
    return vscode.Uri.from({ scheme: PREVIEW_SCHEME, path: `/${name}`, query });
  }
}
