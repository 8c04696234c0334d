import type * as vscode from 'vscode';
import type { SourceFile } from '../../workspace/todos/language-table';
import {
  DEFAULT_TODO_TAGS,
  findTodos,
  MAX_SCANNED_BYTES,
  type Todo,
} from '../../workspace/todos/find-todos';
import { readStringListSetting } from '../string-list-setting';

export function todoTagsFor(document: vscode.TextDocument): readonly string[] {
  return readStringListSetting('todoLens.tags', document) ?? DEFAULT_TODO_TAGS;
}

export function toSourceFile({ languageId, uri }: vscode.TextDocument): SourceFile {
  return { languageId, path: uri.path };
}

export function findDocumentTodos(document: vscode.TextDocument): Todo[] {
  const text = document.getText();
  if (Buffer.byteLength(text) > MAX_SCANNED_BYTES) return [];
  return findTodos(text, toSourceFile(document), todoTagsFor(document));
}

/** Those on any line of the range. */
export function todosInRange(todos: Todo[], { start, end }: vscode.Range): Todo[] {
  return todos.filter(({ line, endLine }) => line <= end.line + 1 && endLine >= start.line + 1);
}

export function nearestTodo(line: number, todos: Todo[]): Todo | undefined {
  return [...todos].sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line))[0];
}
