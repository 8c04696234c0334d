import { commentLines, type CommentLine } from './comment-lines';
import { findComments } from './find-comments';
import { detectSyntax, type SourceFile } from './language-table';
import { splitSpecLink } from './spec-link';
import { createTagFinder, type TagMatch } from './todo-tags';

export const DEFAULT_TODO_TAGS: readonly string[] = ['TODO', 'FIXME', 'HACK', 'XXX'];

/** A larger document is not scanned. */
export const MAX_SCANNED_BYTES = 2 * 1024 * 1024;

export interface Todo {
  /** As it is spelled in the list of tags. */
  tag: string;
  /** From 1. */
  line: number;
  endLine: number;
  /** Its lines joined by spaces, without comment marks, tag, owner or link. May be empty. */
  text: string;
  /** The linked spec: always a Markdown file under .omc/specs/. */
  spec: string | null;
  /** The offset of the tag. */
  start: number;
  /** The offset just past its last word, inside the comment. */
  end: number;
}

/** Comment lines that are no part of the TODO above them. */
const UNRELATED_LINES = [
  // Blank, or a ruler.
  /^[^\p{L}\p{N}]*$/u,
  // A field of a doc comment.
  /^(?:[@\\][a-z][\w-]*(?:\s|$)|:(?:param|returns?|raises|r?type)\b|(?:Args|Returns|Raises):$|<\/?(?:summary|param|returns|remarks)\b|NOTE:|>>> )/,
  // A word to a tool, which a link would break.
  /^(?:eslint-|prettier-ignore|biome-ignore|noqa|nolint|NOLINT|(?:pylint|rubocop|tslint):|go:\w|type: ignore|shellcheck )/,
  // Code that is commented out.
  /^(?:[\w.$]+\(.*\);?|(?:(?:const|let|var) )?[\w.$]+ :?= .*|.*(?:\);|\{))$/,
];

function readTodo(line: CommentLine, mark: TagMatch, next: TagMatch | undefined): Todo {
  const said = line.text.slice(mark.end, next?.start).trimEnd();
  return {
    tag: mark.tag,
    line: line.line,
    endLine: line.line,
    text: said.trimStart(),
    spec: null,
    start: line.offset + mark.start,
    end: line.offset + mark.end + said.length,
  };
}

function extend(todo: Todo, line: CommentLine): void {
  todo.text += todo.text === '' ? line.text : ` ${line.text}`;
  todo.endLine = line.line;
  todo.end = line.offset + line.text.length;
}

/** The TODOs in the comments of a text, in order. */
export function findTodos(
  text: string,
  file: SourceFile,
  tags: readonly string[] = DEFAULT_TODO_TAGS,
): Todo[] {
  const marksIn = createTagFinder(tags);
  const todos: Todo[] = [];
  let open: Todo | undefined;
  for (const line of commentLines(text, findComments(text, detectSyntax(file, text)))) {
    const marks = marksIn(line.text);
    if (marks.length > 0) {
      marks.forEach((mark, index) => todos.push(readTodo(line, mark, marks[index + 1])));
      open = todos.at(-1);
    } else if (open && line.continues && !UNRELATED_LINES.some((other) => other.test(line.text))) {
      extend(open, line);
    } else {
      open = undefined;
    }
  }
  return todos.map((todo) => Object.assign(todo, splitSpecLink(todo.text)));
}
