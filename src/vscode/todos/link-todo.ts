import * as vscode from 'vscode';
import { ProblemError } from '../../common/problem-error';
import type { InterviewOrigin } from '../../interview/styles/quick/quick-state';
import type { TodoLink } from '../../protocol';
import type { Conductor } from '../../workflows/interviews/conductor';
import { redactSecrets } from '../../workspace/secrets/redact-secrets';
import { createLinkEdit } from '../../workspace/todos/link-edit';
import type { Todo } from '../../workspace/todos/find-todos';
import type { ActiveSession } from '../active-session';
import type { DocumentOpener } from '../document-opener';
import { checkEncoding } from '../encoding-check';
import type { OutputLog } from '../output-log';
import { projectFileUri } from '../project-registry';
import { Debouncer } from '../debouncer';
import { nearestTodo, toSourceFile, todoTagsFor, findDocumentTodos } from './document-todos';

/** A comment, and the spec that was written from it. */
interface TodoAndSpec {
  uri: vscode.Uri;
  origin: InterviewOrigin;
  spec: string;
}

interface Found {
  document: vscode.TextDocument;
  todo: Todo;
}

function getTodoAndSpec(conductor: Conductor | undefined): TodoAndSpec | undefined {
  if (!conductor) return undefined;
  const { origin, spec, stage } = conductor.interview;
  if (stage.at !== 'done' || origin?.kind !== 'todo' || !spec) return undefined;
  return { uri: projectFileUri(conductor.project, origin.path), origin, spec: spec.path };
}

/** The comment as the editor has it, saved or not. An interview keeps its words masked. */
async function find({ uri, origin, spec }: TodoAndSpec): Promise<Found | undefined> {
  const document = await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
  if (!document) return undefined;
  const alike = findDocumentTodos(document).filter(
    ({ text }) => redactSecrets(text) === origin.text,
  );
  const todo = alike.find((each) => each.spec === spec) ?? nearestTodo(origin.line, alike);
  return todo && { document, todo };
}

async function getLinkState(pair: TodoAndSpec): Promise<TodoLink> {
  const found = await find(pair);
  const { path, line } = pair.origin;
  if (!found) return { state: 'gone', path, line };
  const { spec } = found.todo;
  const linked = spec === pair.spec ? 'linked' : 'linked-elsewhere';
  return { state: spec === null ? 'unlinked' : linked, path, line: found.todo.line };
}

/** Keeps the Done screen's link offer up to date as the comment is edited. */
export function watchTodoLink(activeSession: ActiveSession, log: OutputLog): vscode.Disposable {
  const update = async (): Promise<void> => {
    const { conductor } = activeSession;
    const pair = getTodoAndSpec(conductor);
    const link = pair ? await getLinkState(pair) : null;
    if (activeSession.conductor === conductor) activeSession.setTodoLink(link);
  };
  const updating = new Debouncer(() => void log.guard(update));
  return vscode.Disposable.from(
    updating,
    activeSession.onDidChange(() => {
      updating.schedule();
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document.uri.toString() === getTodoAndSpec(activeSession.conductor)?.uri.toString())
        updating.schedule();
    }),
  );
}

/** Writes the spec's path into the comment, as an edit that the user can undo and has to save. */
export async function linkTodo(conductor: Conductor, documents: DocumentOpener): Promise<void> {
  const pair = getTodoAndSpec(conductor);
  if (!pair) return;
  const { origin, spec } = pair;
  const remedy = `Add "(spec: ${spec})" to a TODO by hand.`;
  const found = await find(pair);
  if (!found)
    throw new ProblemError('out-of-date', `The comment is not in ${origin.path} any more.`, remedy);
  const { document, todo } = found;
  if (todo.spec === spec) return;
  await checkEncoding(document);
  const link = createLinkEdit(
    document.getText(),
    toSourceFile(document),
    todo,
    spec,
    todoTagsFor(document),
  );
  const place = document.positionAt(link?.offset ?? todo.end);
  const edit = new vscode.WorkspaceEdit();
  if (link) edit.insert(document.uri, place, link.insert);
  if (!link || !(await vscode.workspace.applyEdit(edit))) {
    throw new ProblemError(
      'io-failed',
      `The comment in ${origin.path} could not be edited.`,
      remedy,
    );
  }
  const start = new vscode.Position(todo.line - 1, 0);
  await documents.show(conductor.project, origin.path, {
    selection: new vscode.Range(start, start),
  });
}
