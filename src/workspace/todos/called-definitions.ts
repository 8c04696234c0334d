import path from 'node:path';
import type { TextFile, Workspace } from '../workspace-reader';
import {
  blockAt,
  isCodeLine,
  isFunctionHeader,
  statementAt,
  type LineSpan,
} from './enclosing-function';
import { escapeRegExp } from './syntax-rules';

const MAX_DEFINITIONS = 2;
const MAX_DEFINITION_LINES = 30;
const MAX_STATEMENT_LINES = 8;
const MAX_STATEMENT_LENGTH = 2000;
const MAX_CALLS = 8;

const CALL = /(?<![\w$])(?:([\w$]+)(?:\.|::))?([A-Za-z_$][\w$]*)\(/g;
/** In each, `names` is what the import binds and `from` is its relative path. */
const IMPORTS = [
  /\bimport (?<names>[^'";]{1,2000}?)from ['"](?<from>\.[^'"\n]*)['"]/g,
  /\b(?:const|let|var) (?<names>[^=;]{1,2000})= require\(['"](?<from>\.[^'"\n]*)['"]/g,
  /^from (?<from>\.[\w.]*) import (?<names>\([^()]*\)|.*)/gm,
  /^(?:require_relative ['"]|#include ")(?<from>[^'"\n]+)/gm,
];

interface Definition {
  file: TextFile;
  span: LineSpan;
}

interface Call {
  name: string;
  /** The name that an import would bind: `db` in `db.query(…)`. */
  root: string;
}

function callsAt(lines: string[], pointed: LineSpan): Call[] {
  const first = statementAt(lines, pointed);
  const last = Math.max(pointed.last, blockAt(lines, first).last);
  const statement = lines.slice(first, Math.min(last + 1, first + MAX_STATEMENT_LINES));
  const code = statement.filter(isCodeLine).join('\n').slice(0, MAX_STATEMENT_LENGTH);
  const calls = [...code.matchAll(CALL)].map(([, root, name = '']) => ({
    name,
    root: root ?? name,
  }));
  return [...new Map(calls.map((call) => [call.name, call])).values()].slice(0, MAX_CALLS);
}

function findDefinition(file: TextFile, name: string): Definition | undefined {
  // The name comes before any bracket, but for a Go receiver's or Rust's `pub(crate)`.
  const names = new RegExp(
    String.raw`^(?:func \([^)]*\)|\s*pub\(\w+\))?[^(=]*(?<![\w$])${escapeRegExp(name)}(?: ?[(<=:]|$)`,
  );
  const index = file.lines.findIndex(
    (line, at) => line.includes(name) && isFunctionHeader(file.lines, at) && names.test(line),
  );
  if (index < 0) return undefined;
  const last = Math.min(blockAt(file.lines, index).last, index + MAX_DEFINITION_LINES - 1);
  return { file, span: { first: index, last } };
}

/** The files that a relative import may mean, most likely first. */
function candidates(importer: string, from: string, root: string): string[] {
  const { dir, ext } = path.posix.parse(importer);
  if (ext === '.py') {
    const dots = from.search(/[^.]|$/);
    const module = path.posix.join(
      dir,
      '../'.repeat(Math.max(0, dots - 1)),
      from.slice(dots).replaceAll('.', '/'),
    );
    return [`${module}.py`, `${module}/${root}.py`, `${module}/__init__.py`];
  }
  const target = path.posix.join(dir, from);
  const stem = target.replace(/\.[cm]?jsx?$/, '');
  const endings = [...new Set([ext, '.ts', '.tsx', '.js', '.jsx'])];
  return [target, ...endings.flatMap((ending) => [stem + ending, `${stem}/index${ending}`])];
}

async function importedDefinition(
  workspace: Workspace,
  file: TextFile,
  { name, root }: Call,
): Promise<Definition | undefined> {
  const text = file.lines.join('\n');
  const imports = IMPORTS.flatMap((pattern) => [...text.matchAll(pattern)])
    .map(({ groups }) => ({ names: groups?.names, from: groups?.from ?? '' }))
    .filter(({ names }) => names === undefined || names.split(/[^\w$]+/).includes(root));
  for (const { names = '', from } of imports.slice(0, MAX_DEFINITIONS)) {
    const original = new RegExp(String.raw`([\w$]+) as ${escapeRegExp(name)}\b`).exec(names)?.[1];
    for (const candidate of candidates(file.path, from, root)) {
      const imported = await workspace.read(candidate);
      if ('skipped' in imported) continue;
      const definition = findDefinition(imported, original ?? name);
      if (definition) return definition;
      break;
    }
  }
  return undefined;
}

/** What the pointed statement calls, in its file or one that it imports, unless already shown. */
export async function findCalledDefinitions(
  workspace: Workspace,
  file: TextFile,
  { pointed, shown }: { pointed: LineSpan; shown: LineSpan },
  signal?: AbortSignal,
): Promise<Definition[]> {
  const definitions: Definition[] = [];
  for (const call of callsAt(file.lines, pointed)) {
    if (definitions.length === MAX_DEFINITIONS) break;
    signal?.throwIfAborted();
    const local = findDefinition(file, call.name);
    if (local && local.span.first >= shown.first && local.span.first <= shown.last) continue;
    const definition = local ?? (await importedDefinition(workspace, file, call));
    if (definition) definitions.push(definition);
  }
  return definitions;
}
