import * as vscode from 'vscode';
import type { Todo } from '../../workspace/todos/find-todos';
import { commandId } from '../contribution-ids';
import { onSpecAddedOrRemoved } from '../specs/spec-presence';
import type * as DocumentTodos from './document-todos';
import type { OmcWatcher } from '../omc-watcher';

const ON_DISK: vscode.DocumentSelector = { scheme: 'file' };
const ACTION_KIND = vscode.CodeActionKind.QuickFix;

type Scanner = typeof DocumentTodos;
const scanner = (): Promise<Scanner> => import('./document-todos');

async function isThere(source: vscode.Uri, spec: string): Promise<boolean> {
  const folder = vscode.workspace.getWorkspaceFolder(source);
  if (!folder) return false;
  return vscode.workspace.fs.stat(vscode.Uri.joinPath(folder.uri, spec)).then(
    () => true,
    () => false,
  );
}

async function commandFor(
  { uri }: vscode.TextDocument,
  { line, text, spec }: Todo,
): Promise<vscode.Command> {
  const file = uri.toString();
  if (spec !== null) {
    const command = commandId('openLinkedSpec');
    const title = (await isThere(uri, spec)) ? 'Open spec' : 'Spec missing…';
    return { title, tooltip: spec, command, arguments: [{ file, spec, line, text }] };
  }
  return {
    title: 'Clarify this TODO',
    tooltip: 'Answer a few questions, and get a short spec',
    command: commandId('clarifyTodo'),
    arguments: [{ file, line, text }],
  };
}

/** The lens and the code action. This loads at activation, and the scanner with the first file. */
class TodoLensProvider implements vscode.CodeLensProvider, vscode.CodeActionProvider {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changed.event;
  /** Code actions are asked for at every move of the cursor. */
  private scanned = new WeakMap<vscode.TextDocument, { stamp: string; todos: Todo[] }>();

  async provideCodeLenses(document: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    if (!vscode.workspace.getConfiguration('deepInterview', document).get('todoLens.enabled')) {
      return [];
    }
    const lenses = this.todosOf(await scanner(), document).map(
      async (todo) =>
        new vscode.CodeLens(document.lineAt(todo.line - 1).range, await commandFor(document, todo)),
    );
    return Promise.all(lenses);
  }

  async provideCodeActions(
    document: vscode.TextDocument,
    range: vscode.Range,
  ): Promise<vscode.CodeAction[]> {
    const loaded = await scanner();
    const [todo] = loaded.todosInRange(this.todosOf(loaded, document), range);
    if (!todo) return [];
    const command = await commandFor(document, todo);
    const action = new vscode.CodeAction(command.title, ACTION_KIND);
    action.command = command;
    return [action];
  }

  refresh(): void {
    this.scanned = new WeakMap();
    this.changed.fire();
  }

  dispose(): void {
    this.changed.dispose();
  }

  /** A link names its spec from the workspace folder, so a file outside every folder has none. */
  private todosOf({ findDocumentTodos: todosIn }: Scanner, document: vscode.TextDocument): Todo[] {
    if (!vscode.workspace.getWorkspaceFolder(document.uri)) return [];
    const stamp = `${document.languageId} ${document.version}`;
    const known = this.scanned.get(document);
    if (known?.stamp === stamp) return known.todos;
    const todos = todosIn(document);
    this.scanned.set(document, { stamp, todos });
    return todos;
  }
}

export function registerTodoLens(omc: OmcWatcher): vscode.Disposable {
  const offers = new TodoLensProvider();
  return vscode.Disposable.from(
    offers,
    vscode.languages.registerCodeLensProvider(ON_DISK, offers),
    vscode.languages.registerCodeActionsProvider(ON_DISK, offers, {
      providedCodeActionKinds: [ACTION_KIND],
    }),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('deepInterview.todoLens')) offers.refresh();
    }),
    onSpecAddedOrRemoved(omc, () => {
      offers.refresh();
    }),
    vscode.workspace.onDidChangeWorkspaceFolders(() => {
      offers.refresh();
    }),
  );
}
