import type { ToolRunner, ToolInvocation } from './tool-runner';

/** A repository's config can name commands: a file monitor, hooks, a pager, a signature checker. */
const SAFE_ARGS = [
  '--no-pager',
  ...[
    'core.fsmonitor=',
    'core.hooksPath=/dev/null',
    'log.showSignature=false',
    'safe.bareRepository=explicit',
  ].flatMap((setting) => ['-c', setting]),
];

/** A partial clone would fetch what it lacks, through a transport that its config chooses. */
const SAFE_ENV = { GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0' };

export const SUBMODULE_MODE = '160000';
const MAX_COMMITS = 500;
const COMMIT_MARK = '\x01';

async function git(
  programs: ToolRunner,
  run: Omit<ToolInvocation, 'env' | 'separator'>,
): Promise<boolean> {
  const args = [...SAFE_ARGS, ...run.args];
  return (await programs.run('git', { ...run, args, env: SAFE_ENV, separator: '\0' })) === 0;
}

/** The whole output of a command that prints little. Undefined when it fails. */
export async function runGit(
  programs: ToolRunner,
  args: string[],
  separator: ToolInvocation['separator'],
  more: Pick<ToolInvocation, 'env' | 'signal' | 'timeLimitMs'> = {},
): Promise<string[] | undefined> {
  const records: string[] = [];
  const run = {
    ...more,
    args: [...SAFE_ARGS, ...args],
    env: { ...more.env, ...SAFE_ENV },
    separator,
  };
  const code = await programs.run('git', { ...run, onRecord: (record) => records.push(record) });
  return code === 0 ? records : undefined;
}

export interface GitListing {
  files: Set<string>;
  /** Submodules and other repositories, which git does not enter. Each ends in a slash. */
  nested: string[];
}

/** Undefined where git cannot say, or where a repository above ignores the whole folder. */
export async function listWithGit(
  programs: ToolRunner,
  signal?: AbortSignal,
): Promise<GitListing | undefined> {
  const listing: GitListing = { files: new Set(), nested: [] };
  const isListed = await git(programs, {
    args: ['ls-files', '-z', '-t', '--stage', '--cached', '--others', '--exclude-standard'],
    signal,
    // "? path" for an untracked file, and "H mode hash stage", a tab and the path for the others.
    onRecord(record) {
      const isTracked = !record.startsWith('?');
      const name = record.slice(isTracked ? record.indexOf('\t') + 1 : 2);
      if (isTracked && record.startsWith(SUBMODULE_MODE, 2)) listing.nested.push(`${name}/`);
      else if (name.endsWith('/')) listing.nested.push(name);
      else listing.files.add(name);
    },
  });
  return isListed && listing.files.size > 0 ? listing : undefined;
}

export interface Commit {
  subject: string;
  files: string[];
}

/** The latest commits, newest first, with the files that each changed in the workspace. */
export async function recentCommits(programs: ToolRunner, signal?: AbortSignal): Promise<Commit[]> {
  const commits: Commit[] = [];
  await git(programs, {
    args: [
      ...['-c', 'log.showRoot=false', 'log', '-z', `--max-count=${MAX_COMMITS}`, '--no-merges'],
      ...['--name-only', '--relative', '--no-renames', '--no-ext-diff', '--no-textconv'],
      `--format=${COMMIT_MARK}%s`,
    ],
    signal,
    onRecord(record) {
      if (record.startsWith(COMMIT_MARK)) commits.push({ subject: record.slice(1), files: [] });
      else commits.at(-1)?.files.push(record.replace(/^\n/, ''));
    },
  });
  return commits;
}

/** Those of the files that an ignore rule matches, tracked or not. None where there is no git. */
export async function gitIgnored(programs: ToolRunner, files: string[]): Promise<string[]> {
  const checks = files.map((file) =>
    git(programs, {
      args: ['check-ignore', '--quiet', '--no-index', '--', file],
      onRecord: () => undefined,
    }),
  );
  const isIgnored = await Promise.all(checks);
  return files.filter((_, index) => isIgnored[index]);
}
