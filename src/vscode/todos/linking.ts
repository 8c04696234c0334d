import * as vscode from 'vscode';
import { ProblemError } from '../../interview/problem';
import type { Origin } from '../../interview/styles/quick/state';
import type { TodoLink } from '../../protocol';
import type { Conductor } from '../../workflows/interviews/conductor';
import { redact } from '../../workspace/secrets';
import { linkEdit } from '../../workspace/todos/link';
import type { Todo } from '../../workspace/todos/scan';
import type { Desk } from '../desk';
import type { Documents } from '../documents';
import { checkEncoding } from '../encoding-check';
import type { Log } from '../log';
import { uriIn } from '../projects';
import { Settling } from '../settling';
import { nearestTo, sourceOf, tagsFor, todosIn } from './document-todos';

/** A comment, and the spec that was written from it. */
interface Pair {
  uri: vscode.Uri;
  origin: Origin;
  spec: string;
}

interface Found {
  document: vscode.TextDocument;
  todo: Todo;
}

function pairOf(conductor: Conductor | undefined): Pair | undefined {
  if (!conductor) return undefined;
  const { origin, spec, stage } = conductor.interview;
  if (stage.at !== 'done' || origin?.kind !== 'todo' || !spec) return undefined;
  return { uri: uriIn(conductor.project, origin.path), origin, spec: spec.path };
}

/** The comment as the editor has it, saved or not. An interview keeps its words masked. */
async function find({ uri, origin, spec }: Pair): Promise<Found | undefined> {
  const document = await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
  if (!document) return undefined;
  const alike = todosIn(document).filter(({ text }) => redact(text) === origin.text);
  const todo = alike.find((each) => each.spec === spec) ?? nearestTo(origin.line, alike);
  return todo && { document, todo };
}

async function linkOf(pair: Pair): Promise<TodoLink> {
  const found = await find(pair);
  const { path, line } = pair.origin;
  if (!found) return { state: 'gone', path, line };
  const { spec } = found.todo;
  const linked = spec === pair.spec ? 'linked' : 'linked-elsewhere';
  return { state: spec === null ? 'unlinked' : linked, path, line: found.todo.line };
}

/** Keeps Done's offer true to the comment, through edits and undo. */
export function watchLink(desk: Desk, log: Log): vscode.Disposable {
  const update = async (): Promise<void> => {
    const { conductor } = desk;
    const pair = pairOf(conductor);
    const link = pair ? await linkOf(pair) : null;
    if (desk.conductor === conductor) desk.setTodoLink(link);
  };
  const updating = new Settling(() => void log.guard(update));
  return vscode.Disposable.from(
    updating,
    desk.onDidChange(() => {
      updating.stir();
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document.uri.toString() === pairOf(desk.conductor)?.uri.toString()) updating.stir();
    }),
  );
}

/** Writes the spec's path into the comment, as an edit that the user can undo and has to save. */
export async function linkTodo(conductor: Conductor, documents: Documents): Promise<void> {
  const pair = pairOf(conductor);
  if (!pair) return;
  const { origin, spec } = pair;
  const remedy = `Add "(spec: ${spec})" to a TODO by hand.`;
  const found = await find(pair);
  if (!found)
    throw new ProblemError('out-of-date', `The comment is not in ${origin.path} any more.`, remedy);
  const { document, todo } = found;
  if (todo.spec === spec) return;
  await checkEncoding(document);
  const link = linkEdit(document.getText(), sourceOf(document), todo, spec, tagsFor(document));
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
