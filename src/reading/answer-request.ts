import { posix } from 'node:path';
import { truncate } from '../common/text-helpers';
import { listDefinitions, type Definition } from '../workspace/definition-spans';
import { findLines } from '../workspace/find-lines';
import type { LineSpan } from '../workspace/todos/enclosing-function';
import {
  SKIP_REASONS,
  type SkippedFile,
  type TextFile,
  type Workspace,
} from '../workspace/workspace-reader';
import { fitSpans, toSpan, unseenParts, widenWithin } from './file-passages';
import { lastLineIndex, quote } from './numbered-lines';
import { notePassage, type ReadPassage } from './read-passage';
import { describeRequest, type ReadRequest } from './read-request';
import { mapFolders } from './repository-map';
import { searchPassage } from './search-passage';

const MAX_DEFINITIONS = 4;
const MAX_SUGGESTIONS = 3;

export interface ReadScope {
  workspace: Workspace;
  /** Every file that the gate lets through. */
  files: string[];
  /** What the model has before it, and need not be shown again. */
  inView: ReadPassage[];
  /** The room for a file or definition, and for a search or listing. */
  tokens: number;
  searchTokens: number;
  signal: AbortSignal;
}

/** Without a slash at either end. The workspace's own folder is empty. */
function tidyPath(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/')).replace(/^\.?\/|^\.$|\/$/g, '');
}

function filesUnder({ files }: ReadScope, path: string): string[] {
  const top = tidyPath(path);
  return top === '' ? files : files.filter((file) => file === top || file.startsWith(`${top}/`));
}

const nothingAt = (path: string): ReadPassage[] => [
  notePassage(`there is no file that may be read under ${quote(path)}.`),
];
const repeated = (request: ReadRequest): ReadPassage[] => [
  notePassage(`${quote(describeRequest(request))} is shown above.`),
];

function refusal({ files }: ReadScope, path: string, { skipped }: SkippedFile): ReadPassage {
  const reason = SKIP_REASONS[skipped];
  if (skipped !== 'missing') {
    return notePassage(
      `${quote(path)} ${reason}, and cannot be read.`,
      `${truncate(path, 120)} was not read: it ${reason}.`,
    );
  }
  const name = posix.basename(path);
  const alike = files.filter((file) => posix.basename(file) === name).slice(0, MAX_SUGGESTIONS);
  const hint = alike.length > 0 ? ` With that name: ${alike.map(quote).join(' ')}` : '';
  return notePassage(`${quote(path)} ${reason}.${hint}`);
}

function listFolder(scope: ReadScope, folder: string): ReadPassage[] {
  const list = tidyPath(folder);
  if (isInView(scope, { list })) return repeated({ list });
  const files = filesUnder(scope, list).filter((file) => file !== list);
  if (files.length === 0) return nothingAt(folder);
  const lines = mapFolders(files, list && `${list}/`, scope.searchTokens);
  return [{ text: [`# Folder ${quote(list || '.')}`, ...lines].join('\n'), source: { list } }];
}

function isInView({ inView }: ReadScope, request: ReadRequest): boolean {
  return inView.some(({ source }) => JSON.stringify(source) === JSON.stringify(request));
}

function showSpan(scope: ReadScope, file: TextFile, span: LineSpan, tokens: number): ReadPassage[] {
  return fitSpans(file, unseenParts(file, span, scope.inView), tokens);
}

async function readRange(
  scope: ReadScope,
  request: Extract<ReadRequest, { path: string }>,
): Promise<ReadPassage[]> {
  const { path, from, to } = request;
  const file = await scope.workspace.read(path);
  if ('skipped' in file) {
    return file.skipped === 'not-a-file' ? listFolder(scope, path) : [refusal(scope, path, file)];
  }
  if (lastLineIndex(file) < 0) {
    const source = { path: file.path, from: 0, to: 0 };
    if (isInView(scope, source)) return repeated(request);
    return [{ ...notePassage(`${quote(file.path)} is empty.`), source }];
  }
  const span = toSpan(file, from, to);
  if (!span) return [notePassage(`${quote(path)} has ${lastLineIndex(file) + 1} lines.`)];
  const passages = showSpan(scope, file, widenWithin(file, span, scope.tokens), scope.tokens);
  return passages.length > 0 ? passages : repeated(request);
}

/** Of `Client.send`, the `send` inside `Client` if there is one, or else every `send`. */
async function findDefinitions(
  { workspace, signal }: ReadScope,
  files: string[],
  written: string,
): Promise<{ file: TextFile; definition: Definition }[]> {
  const [name, owner] = (written.replace(/\(.*/s, '').match(/[\p{L}\d_$]+/gu) ?? []).reverse();
  if (name === undefined) return [];
  const { found } = await findLines(workspace, files, [name.toLowerCase()], signal);
  const all = found.flatMap(({ file }) =>
    listDefinitions(file)
      .filter((definition) => definition.name === name)
      .map((definition) => ({ file, definition })),
  );
  const owned = all.filter(({ file, definition: { header } }) =>
    listDefinitions(file).some(
      (outer) => outer.name === owner && outer.header < header && header <= outer.last,
    ),
  );
  return owned.length > 0 ? owned : all;
}

async function readDefinition(
  scope: ReadScope,
  files: string[],
  request: Extract<ReadRequest, { definition: string }>,
): Promise<ReadPassage[]> {
  const found = await findDefinitions(scope, files, request.definition);
  if (found.length === 0) {
    const note = notePassage(`no definition of ${quote(request.definition)} was recognised.`);
    return [note, ...(await answerRequest(scope, { search: request.definition, in: request.in }))];
  }
  const shown = found.slice(0, MAX_DEFINITIONS);
  const passages = shown.flatMap(({ file, definition }) =>
    showSpan(scope, file, definition, scope.tokens / shown.length),
  );
  if (passages.length === 0) return repeated(request);
  if (found.length === shown.length) return passages;
  const places = found
    .slice(MAX_DEFINITIONS, MAX_DEFINITIONS * 5)
    .map(({ file, definition }) => `${quote(file.path)}:${definition.header + 1}`);
  const rest = `${quote(request.definition)} has ${found.length} definitions. Others: ${places.join(' ')}`;
  return [...passages, notePassage(rest)];
}

/** Whatever is wrong with a request becomes a note to the model. It rejects only on a cancel. */
export async function answerRequest(
  scope: ReadScope,
  request: ReadRequest,
): Promise<ReadPassage[]> {
  scope.signal.throwIfAborted();
  if ('path' in request) return readRange(scope, request);
  if ('list' in request) return listFolder(scope, request.list);
  const files = filesUnder(scope, request.in);
  if (files.length === 0) return nothingAt(request.in);
  if ('definition' in request) return readDefinition(scope, files, request);
  if (request.search === '') return [notePassage('a request was empty, or of no known form.')];
  if (isInView(scope, request)) return repeated(request);
  return [await searchPassage({ ...scope, files }, request, scope.searchTokens)];
}
