import { posix } from 'node:path';
import { structuredPatch } from 'diff';
import type { SecretMasker } from '../../workspace/secrets/redact-secrets';
import type { FolderState } from './baseline-store';
import { differingPaths, readRawText } from './scan-folder';

const DIFF_TIME_LIMIT_MS = 2000;
const MAX_COMPARED_FILES = 300;
const MOVE_SIMILARITY = 0.5;

export interface FolderChanges {
  before: FolderState;
  now: FolderState;
  /** Every file that was added, changed or deleted, sorted. */
  paths: string[];
  /** From the old path to the new. Both are among `paths`. */
  moves: Map<string, string>;
}

async function readWords(root: string, files: string[]): Promise<Map<string, Set<string>>> {
  const words = new Map<string, Set<string>>();
  for (const file of files.slice(0, MAX_COMPARED_FILES))
    words.set(file, new Set((await readRawText(root, file))?.match(/\w+/g)));
  return words;
}

function similarity(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return (2 * shared) / Math.max(1, a.size + b.size);
}

/** Pairs deleted files with added ones: by name and content, by content, by likeness, by name. */
async function findMoves(
  before: FolderState,
  now: FolderState,
  paths: string[],
): Promise<Map<string, string>> {
  const deleted = new Set(paths.filter((file) => !now.files.has(file)));
  const added = new Set(paths.filter((file) => !before.files.has(file)));
  const moves = new Map<string, string>();
  const pair = (from: string, to: string | undefined): void => {
    if (to === undefined || !deleted.has(from) || !added.delete(to)) return;
    deleted.delete(from);
    moves.set(from, to);
  };
  const pairBy = (key: (state: FolderState, file: string) => string | undefined): void => {
    const byKey = new Map([...added].map((file) => [key(now, file), file]));
    for (const file of deleted) pair(file, byKey.get(key(before, file)));
  };
  pairBy(({ files }, file) => `${posix.basename(file)} ${files.get(file) ?? ''}`);
  pairBy(({ files }, file) => files.get(file));
  if (deleted.size === 0) return moves;

  const newWords = await readWords(now.root, [...added]);
  const likenesses = [...(await readWords(before.root, [...deleted]))].flatMap(([from, old]) =>
    [...newWords].map(([to, words]) => ({ from, to, likeness: similarity(old, words) })),
  );
  for (const { from, to, likeness } of likenesses.sort((a, b) => b.likeness - a.likeness))
    if (likeness >= MOVE_SIMILARITY) pair(from, to);
  pairBy((_, file) => posix.basename(file));
  return moves;
}

export async function compareFolders(
  before: FolderState,
  now: FolderState,
): Promise<FolderChanges> {
  const paths = differingPaths(before.files, now.files);
  return { before, now, paths, moves: await findMoves(before, now, paths) };
}

/** False for a file that is, or was, ignored, excluded or secret. */
export function isShown({ before, now }: FolderChanges, file: string): boolean {
  return (now.files.has(file) ? now : before).shown.has(file);
}

/** Both sides are masked whole first, because a secret may span lines that a hunk would cut. */
export async function diffLines(
  changes: FolderChanges,
  file: string,
  mask: SecretMasker,
): Promise<string[] | undefined> {
  if (!isShown(changes, file)) return undefined;
  const side = async ({ root, files }: FolderState): Promise<string | undefined> => {
    const text = files.has(file) ? await readRawText(root, file) : '';
    return text && `${mask(text, file).replaceAll('\r', '').trimEnd()}\n`;
  };
  const [old, now] = [await side(changes.before), await side(changes.now)];
  if (old === undefined || now === undefined) return undefined;
  const options = { timeout: DIFF_TIME_LIMIT_MS, context: 4 };
  return structuredPatch(file, file, old, now, '', '', options)?.hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
}
