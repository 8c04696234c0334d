import * as vscode from 'vscode';
import { ProblemError } from '../../common/problem-error';
import type { InterviewOrigin } from '../../interview/styles/quick/quick-state';
import type { TodoLink } from '../../protocol';
import type { ProjectFiles } from '../../storage/project-files';
import type { Conductor } from '../../workflows/interviews/conductor';
import { redactSecrets } from '../../workspace/secrets/redact-secrets';
import { createLinkEdit } from '../../workspace/todos/link-edit';
import type { Todo } from '../../workspace/todos/find-todos';
import { formatSpecLink } from '../../workspace/todos/spec-link';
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
  files: ProjectFiles;
}

interface Found {
  document: vscode.TextDocument;
  todo: Todo;
}

function getTodoAndSpec(conductor: Conductor | undefined): TodoAndSpec | undefined {
  if (!conductor) return undefined;
  const { origin, spec, stage } = conductor.interview;
  if (stage.at !== 'done' || origin?.kind !== 'todo' || !spec) return undefined;
  const { project } = conductor;
  return {
    uri: projectFileUri(project, origin.path),
    origin,
    spec: spec.path,
    files: project.files,
  };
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
  const place = { path, line: found.todo.line };
  if (spec === pair.spec) return { state: 'linked', ...place };
  const isFree = spec === null || (await pair.files.isAbsent(spec));
  return { state: isFree ? 'unlinked' : 'linked-elsewhere', ...place };
}

/** Adds the link, or puts it in the place of one whose spec is missing. */
async function linkEdit(
  { document, todo }: Found,
  { spec, files }: TodoAndSpec,
): Promise<vscode.TextEdit | undefined> {
  if (todo.spec !== null && (await files.isAbsent(todo.spec))) {
    const text = document.getText();
    const start = text.indexOf(`(spec: ${todo.spec})`, todo.start);
    const link = formatSpecLink(spec)?.trim();
    if (start === -1 || link === undefined) return undefined;
    const end = text.indexOf(')', start) + 1;
    const range = new vscode.Range(document.positionAt(start), document.positionAt(end));
    return vscode.TextEdit.replace(range, link);
  }
  const link = createLinkEdit(
    document.getText(),
    toSourceFile(document),
    todo,
    spec,
    todoTagsFor(document),
  );
  return link && vscode.TextEdit.insert(document.positionAt(link.offset), link.insert);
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
  const link = await linkEdit(found, pair);
  const edit = new vscode.WorkspaceEdit();
  if (link) edit.set(document.uri, [link]);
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
