import type { Excerpt } from '../interview/workspace-context';
import type { TextFile, Workspace } from './workspace-reader';
import { findCalledDefinitions } from './todos/called-definitions';
import { enclosingLines, type LineSpan } from './todos/enclosing-function';

const MAX_LINES = 120;
const MAX_NAMED_FILES = 2;
/** How many words of an idea are tried as paths. */
const MAX_NAMES = 20;

const NAMED_FILE =
  /^((?:[\p{L}\p{N}_@.[\]$+-]*[\\/])*[\p{L}\p{N}_@.[\]$+-]+)(?:(?::|#L)(\d+)(?:-L?(\d+))?(?::\d+)?)?$/u;
const LOOKS_LIKE_PATH = /[\\/]|\.[a-z]\w*$|^[A-Z][a-z]+file$/i;

interface CodeLocation {
  path: string;
  /** From 1. */
  line: number;
  endLine: number;
}

function spanExcerpt(file: TextFile, { first, last }: LineSpan): Excerpt {
  return { path: file.path, firstLine: first + 1, lines: file.lines.slice(first, last + 1) };
}

/** The file may have shrunk since the place was noted. */
function toLineSpan(file: TextFile, { line, endLine }: CodeLocation): LineSpan {
  const within = (number: number): number => Math.max(1, Math.min(number, file.lines.length)) - 1;
  return { first: within(line), last: within(Math.max(line, endLine)) };
}

/** A line of 0 stands for a file named without one. */
function namedLocations(idea: string): CodeLocation[] {
  const words = idea.split(/[\s`"'(),;<>]+/).filter((word) => word.length < 300);
  const places: CodeLocation[] = [];
  for (const word of new Set(words.map((each) => each.replace(/^@|[.:!?]+$/g, '')))) {
    const [, path, line = 0, endLine = line] = NAMED_FILE.exec(word) ?? [];
    if (path && LOOKS_LIKE_PATH.test(path))
      places.push({ path, line: Number(line), endLine: Number(endLine) });
  }
  return places.slice(0, MAX_NAMES);
}

async function namedExcerpts(
  workspace: Workspace,
  idea: string,
  signal?: AbortSignal,
): Promise<Excerpt[]> {
  const excerpts: Excerpt[] = [];
  for (const place of namedLocations(idea)) {
    if (excerpts.length === MAX_NAMED_FILES) break;
    signal?.throwIfAborted();
    const file = await workspace.read(place.path);
    if ('skipped' in file) continue;
    const span =
      place.line === 0
        ? { first: 0, last: MAX_LINES - 1 }
        : enclosingLines(file.lines, toLineSpan(file, place), MAX_LINES);
    excerpts.push(spanExcerpt(file, span));
  }
  return excerpts;
}

/**
 * The code around a TODO or a selection and the definitions that it calls, or else the files that
 * the idea names. Files that `Workspace` refuses are left out.
 */
export async function readReferencedCode(
  workspace: Workspace,
  idea: string,
  origin: CodeLocation | null,
  signal?: AbortSignal,
): Promise<Excerpt[]> {
  signal?.throwIfAborted();
  if (origin === null) return namedExcerpts(workspace, idea, signal);
  const file = await workspace.read(origin.path);
  if ('skipped' in file) return [];
  const pointed = toLineSpan(file, origin);
  const shown = enclosingLines(file.lines, pointed, MAX_LINES);
  const called = await findCalledDefinitions(workspace, file, { pointed, shown }, signal);
  return [spanExcerpt(file, shown), ...called.map((each) => spanExcerpt(each.file, each.span))];
}
