import { closeSync, constants, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { decodeTextLossily } from '../../common/decode-text';
import { MAX_BYTES } from '../../common/limits';
import type { Workspace } from '../workspace-reader';
import { forEachYielding } from '../for-each-yielding';
import { anyTextPattern } from './search-terms';

/** For each file that holds any of the texts, how often it holds each. */
export type TermCounts = Map<string, number[]>;

/** With fewer files, reading them here is quick, and covers what ripgrep passes over. */
const RIPGREP_FROM = 500;
/** With this many, the user can tell that ripgrep is missing. */
const SLOW_FROM = 5000;

const RIPGREP_ARGS = [
  ...['--no-config', '--no-messages', '--no-ignore-dot', '--no-require-git', '--color=never'],
  ...['--ignore-case', '--fixed-strings', '--only-matching', '--no-line-number'],
  ...['--heading', '--null', '--path-separator=/', '--hidden', '--glob=!{.git,node_modules,.venv}'],
  `--max-filesize=${MAX_BYTES.workspaceFile}`,
];

/** Rules from above count only where git applied them to the list of files. */
const OWN_RULES_ONLY = ['--no-ignore-parent', '--no-ignore-global'];

/** A link is not followed, and a named pipe is not waited for. */
const OPEN_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/**
 * Counts how often each lower-case text occurs in each listed file, ignoring case. It returns only
 * numbers: file contents must be read through `Workspace`.
 */
export async function countTerms(
  workspace: Workspace,
  listing: string[] | Promise<string[]>,
  texts: string[],
  signal?: AbortSignal,
  onSlowScan?: () => void,
): Promise<TermCounts> {
  if (texts.length === 0) return new Map();
  const unwanted = new AbortController();
  const searching = signal ? AbortSignal.any([signal, unwanted.signal]) : unwanted.signal;
  // Ripgrep lists for itself, so it starts while git still does, on the guess that git can.
  const early = scanWithRipgrep(workspace, texts, [], searching).catch(() => undefined);
  try {
    const files = await listing;
    const isListedByGit = (await workspace.gitListing(signal)) !== undefined;
    if (!isListedByGit || files.length < RIPGREP_FROM) unwanted.abort();
    const counts =
      files.length >= RIPGREP_FROM &&
      (await (isListedByGit ? early : scanWithRipgrep(workspace, texts, OWN_RULES_ONLY, signal)));
    if (!counts) {
      if (files.length >= SLOW_FROM) onSlowScan?.();
      return await scanWithNode(workspace.root, files, texts, signal);
    }
    const wanted = new Set(files);
    for (const file of counts.keys()) if (!wanted.has(file)) counts.delete(file);
    return counts;
  } finally {
    unwanted.abort();
  }
}

async function scanWithRipgrep(
  workspace: Workspace,
  texts: string[],
  flags: string[],
  signal?: AbortSignal,
): Promise<TermCounts | undefined> {
  const counts: TermCounts = new Map();
  const patterns = texts.toSorted((a, b) => b.length - a.length).map((text) => `--regexp=${text}`);
  const code = await workspace.programs.run('rg', {
    args: [...RIPGREP_ARGS, ...flags, ...patterns, '--', '.'],
    signal,
    separator: '\n',
    onRecord: outputReader(texts, (file, found) => counts.set(file, found)),
  });
  // 1 means no match, and 2 an error, which may be no more than one unreadable file.
  return code === 0 || code === 1 || (code === 2 && counts.size > 0) ? counts : undefined;
}

/** For each file ripgrep prints "./path", a zero byte, a match a line, and an empty line. */
function outputReader(
  texts: string[],
  onFile: (file: string, counts: number[]) => unknown,
): (line: string) => void {
  let counts: number[] | undefined;
  let heading = '';
  return (line) => {
    if (counts) {
      if (line === '') counts = undefined;
      else count(counts, texts, line);
      return;
    }
    const cut = line.indexOf('\0');
    if (cut === -1) {
      heading += `${line}\n`; // A path may hold a line break.
      return;
    }
    counts = texts.map(() => 0);
    count(counts, texts, line.slice(cut + 1));
    onFile((heading + line.slice(0, cut)).slice('./'.length), counts);
    heading = '';
  };
}

async function scanWithNode(
  root: string,
  files: string[],
  texts: string[],
  signal?: AbortSignal,
): Promise<TermCounts> {
  const counts: TermCounts = new Map();
  const pattern = anyTextPattern(texts);
  const buffer = Buffer.allocUnsafe(MAX_BYTES.workspaceFile + 1);
  await forEachYielding(files, signal, (file) => {
    const matches = readTextSync(root + path.sep + file, buffer).match(pattern);
    if (!matches) return;
    const found = texts.map(() => 0);
    for (const match of matches) count(found, texts, match);
    counts.set(file, found);
  });
  return counts;
}

function count(counts: number[], texts: string[], match: string): void {
  const index = texts.indexOf(match.toLowerCase());
  if (index !== -1) counts[index] = (counts[index] ?? 0) + 1;
}

/** Synchronous, because for small files the thread pool costs several times the read itself. */
function readTextSync(file: string, buffer: Buffer): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, OPEN_FLAGS);
    const bytes = buffer.subarray(0, readSync(descriptor, buffer));
    if (bytes.length === buffer.length) return '';
    const text = decodeTextLossily(bytes);
    return typeof text === 'string' ? text : '';
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
