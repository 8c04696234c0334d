import type { SourceFile } from './language-table';
import { DEFAULT_TODO_TAGS, findTodos } from './find-todos';
import { formatSpecLink } from './spec-link';

/**
 * The insertion that links a TODO to its spec. The TODO is found again by its text, nearest to the
 * line where it was. Undefined when it is gone or linked, or the path is not that of a spec.
 */
export function createLinkEdit(
  text: string,
  file: SourceFile,
  origin: { line: number; text: string },
  specPath: string,
  tags: readonly string[] = DEFAULT_TODO_TAGS,
): { offset: number; insert: string } | undefined {
  const [nearest] = findTodos(text, file, tags)
    .filter((todo) => todo.text === origin.text)
    .sort((a, b) => Math.abs(a.line - origin.line) - Math.abs(b.line - origin.line));
  const insert = formatSpecLink(specPath);
  if (!nearest || nearest.spec !== null || insert === undefined) return undefined;
  return { offset: nearest.end, insert };
}
