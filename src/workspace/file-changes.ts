import { stat } from 'node:fs/promises';
import path from 'node:path';
import { isUnderOmc } from '../common/omc-paths';
import { MAX_BYTES } from '../common/limits';
import type { Workspace } from './workspace-reader';
import { runGit } from './git-commands';
import { listWorkspaceFiles } from './list-files';

const STATS_AT_ONCE = 200;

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

/** Redacted like any other read. Undefined for a file that the commit does not have. */
export async function readFileAtCommit(
  workspace: Workspace,
  commit: string,
  file: string,
): Promise<string | undefined> {
  const object = `${commit}:./${file}`;
  const [size] = (await runGit(workspace.programs, ['cat-file', '-s', object], '\n')) ?? [];
  if (size === undefined || Number(size) > MAX_BYTES.workspaceFile) return undefined;
  const lines = await runGit(workspace.programs, ['cat-file', 'blob', object], '\n');
  const mask = await workspace.secretMasker();
  return lines && mask(lines.join('\n'), file).replaceAll('\r', '');
}
