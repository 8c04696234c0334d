import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { isUnderOmc } from '../common/omc-paths';
import type { Workspace } from './workspace-reader';
import { runGit, SUBMODULE_MODE } from './git-commands';
import { listWorkspaceFiles } from './list-files';

const STATS_AT_ONCE = 200;
const EXPORT_TIME_LIMIT_MS = 10 * 60_000;

/** Each file's size and time of change. Two that are equal mean that nothing was written. */
export type FileStamps = Record<string, string>;

export async function readFileStamps(
  workspace: Workspace,
  signal: AbortSignal,
): Promise<FileStamps> {
  const { files } = await listWorkspaceFiles(workspace, signal);
  const stamps = new Map<string, string>();
  const stamp = async (file: string): Promise<void> => {
    const stats = await stat(path.join(workspace.root, file)).catch(() => undefined);
    if (stats) stamps.set(file, `${stats.size}:${stats.mtimeMs}`);
  };
  for (let done = 0; done < files.length; done += STATS_AT_ONCE) {
    signal.throwIfAborted();
    await Promise.all(files.slice(done, done + STATS_AT_ONCE).map(stamp));
  }
  return Object.fromEntries(stamps);
}

export function diffFileStamps(before: FileStamps, after: FileStamps): string[] {
  const files = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...files].filter((file) => before[file] !== after[file]).sort();
}

/** The commit that `revision` names, or the last one before a time. Null without git or commits. */
export async function resolveCommit(
  workspace: Workspace,
  revision = 'HEAD',
  before?: string,
): Promise<string | null> {
  const limit = before === undefined ? [] : [`--before=${before}`];
  const args = ['rev-list', '-1', ...limit, '--end-of-options', revision, '--'];
  return (await runGit(workspace.programs, args, '\n'))?.[0] ?? null;
}

/** The files that are new or differ from a commit, without secret and excluded ones. */
export async function filesChangedSince(workspace: Workspace, commit: string): Promise<string[]> {
  const { programs } = workspace;
  const diff = ['diff', '-z', '--name-only', '--relative', '--no-renames', '--no-ext-diff'];
  const tracked = await runGit(programs, [...diff, '--end-of-options', commit, '--'], '\0');
  const fresh = await runGit(programs, ['ls-files', '-z', '--others', '--exclude-standard'], '\0');
  return [...new Set([...(tracked ?? []), ...(fresh ?? [])])]
    .filter((file) => !isUnderOmc(file) && !workspace.refusalByName(file))
    .sort();
}

interface CommitExport {
  /** The folder of the repository, from the workspace's. */
  repository: string;
  tree: string;
  target: string;
  /** An index of our own, so that the user's is neither read nor changed. */
  index: string;
}

async function exportTree(
  workspace: Workspace,
  { repository, tree, target, index }: CommitExport,
  signal: AbortSignal,
): Promise<boolean> {
  const options = { env: { GIT_INDEX_FILE: index }, signal, timeLimitMs: EXPORT_TIME_LIMIT_MS };
  const settings = [
    'core.splitIndex=false',
    'core.sparseCheckout=false',
    'submodule.recurse=false',
  ];
  const git = (...args: string[]): Promise<string[] | undefined> =>
    runGit(
      workspace.programs,
      ['-C', repository, ...settings.flatMap((each) => ['-c', each]), ...args],
      '\0',
      options,
    );
  await rm(index, { force: true });
  await mkdir(target, { recursive: true });
  const isWritten =
    (await git('read-tree', tree)) && (await git('checkout-index', '--all', `--prefix=${target}/`));
  const entries = isWritten && (await git('ls-files', '-z', '--stage'));
  if (!entries) return false;
  // Each is "mode hash stage", a tab and the path.
  for (const entry of entries.filter((each) => each.startsWith(SUBMODULE_MODE))) {
    const [commit = '', name] = [entry.split(' ')[1], entry.slice(entry.indexOf('\t') + 1)];
    const folder = path.join(repository, name);
    const inner = { repository: folder, tree: commit, target: path.join(target, name), index };
    const isCheckedOut =
      (await readdir(path.join(workspace.root, folder)).catch(() => [])).length > 0;
    if (isCheckedOut && !(await exportTree(workspace, inner, signal))) return false;
  }
  return true;
}

/**
 * Writes the workspace's files as a commit has them, submodules included, under an empty folder.
 * It gives their root, or undefined when git fails.
 */
export async function exportCommit(
  workspace: Workspace,
  commit: string,
  folder: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const ask = async (...args: string[]): Promise<string | undefined> =>
    (await runGit(workspace.programs, ['rev-parse', ...args], '\n'))?.[0];
  const [up = '', prefix = ''] = [await ask('--show-cdup'), await ask('--show-prefix')];
  const [target, index] = [path.join(folder, 'files'), path.join(folder, 'index')];
  const isExported = await exportTree(
    workspace,
    { repository: up || '.', tree: commit, target, index },
    signal,
  );
  return isExported ? path.join(target, prefix) : undefined;
}
