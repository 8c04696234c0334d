import type * as vscode from 'vscode';
import type { SourceFile } from '../../workspace/todos/languages';
import { DEFAULT_TAGS, findTodos, MAX_SCANNED_BYTES, type Todo } from '../../workspace/todos/scan';
import { stringList } from '../string-list';

export function tagsFor(document: vscode.TextDocument): readonly string[] {
  return stringList('todoLens.tags', document) ?? DEFAULT_TAGS;
}

export function sourceOf({ languageId, uri }: vscode.TextDocument): SourceFile {
  return { languageId, path: uri.path };
}

export function todosIn(document: vscode.TextDocument): Todo[] {
  const text = document.getText();
  if (Buffer.byteLength(text) > MAX_SCANNED_BYTES) return [];
  return findTodos(text, sourceOf(document), tagsFor(document));
}

/** Those on any line of the range. */
export function todosAt(todos: Todo[], { start, end }: vscode.Range): Todo[] {
  return todos.filter(({ line, endLine }) => line <= end.line + 1 && endLine >= start.line + 1);
}

export function nearestTo(line: number, todos: Todo[]): Todo | undefined {
  return [...todos].sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line))[0];
}
