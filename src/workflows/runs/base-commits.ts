import { stat } from 'node:fs/promises';
import path from 'node:path';
import { ProblemError } from '../../common/problem-error';
import { filesChangedSince, resolveCommit } from '../../workspace/file-changes';
import { classifyFile } from '../../workspace/file-roles';
import { runGit } from '../../workspace/git-commands';
import type { Workspace } from '../../workspace/workspace-reader';
import type { Project } from '../project';
import type { LoadedSpec } from '../load-spec';

const OFFERED_COMMITS = 20;

/** A commit that the work may have started from. */
export interface BaseCommit {
  commit: string;
  subject: string;
  /** Such as "2 days ago". */
  age: string;
}

async function commitBeforeDate(
  workspace: Workspace,
  { text }: LoadedSpec,
): Promise<string | null> {
  const written = Date.parse(/^- Generated: (\d{4}-[\d:.TZ+-]+)/m.exec(text)?.[1] ?? '');
  if (Number.isNaN(written)) return null;
  return resolveCommit(workspace, 'HEAD', new Date(written).toISOString());
}

/** The commit that added the spec, or the one before it if it brought source code too. */
async function commitOfSpec(workspace: Workspace, file: string): Promise<string | null> {
  const git = async (...args: string[]): Promise<string[]> =>
    (await runGit(workspace.programs, ['--literal-pathspecs', ...args], '\n')) ?? [];
  const commit = (await git('log', '--diff-filter=A', '--format=%H', '--', file)).at(-1);
  if (commit === undefined) return null;
  const files = await git('diff-tree', '-r', '--name-only', '--no-commit-id', commit);
  const hasWork = files.some((each) => classifyFile(each) === 'source');
  return hasWork ? resolveCommit(workspace, `${commit}^`) : commit;
}

async function commitBeforeFile(workspace: Workspace, file: string): Promise<string | null> {
  const stats = await stat(path.resolve(workspace.root, file)).catch(() => undefined);
  if (!stats) return null;
  const made = Math.min(stats.mtimeMs, stats.birthtimeMs || Infinity);
  return resolveCommit(workspace, 'HEAD', new Date(made).toISOString());
}

/** For a spec with no date. A guess that leaves nothing to judge was the work's own commit. */
async function guessBase(workspace: Workspace, file: string): Promise<string | null> {
  const guess =
    (await commitOfSpec(workspace, file)) ??
    (await commitBeforeFile(workspace, file)) ??
    (await resolveCommit(workspace));
  if (guess === null || (await filesChangedSince(workspace, guess)).length > 0) return guess;
  return (await resolveCommit(workspace, `${guess}^`)) ?? guess;
}

/** By default the work began when the spec was written, and may have been committed since. */
export async function resolveBaseline(
  project: Project,
  source: LoadedSpec,
  base?: string,
): Promise<{ commit: string } | null> {
  const workspace = project.openWorkspace();
  if (base !== undefined) {
    const commit = await resolveCommit(workspace, base);
    if (commit !== null) return { commit };
    throw new ProblemError(
      'unknown-commit',
      `Git knows no commit "${base}" here.`,
      'Name a branch, a tag or a hash.',
    );
  }
  const commit =
    (await commitBeforeDate(workspace, source)) ?? (await guessBase(workspace, source.path));
  return commit === null ? null : { commit };
}

async function logFrom(project: Project, revision: string, count: number): Promise<BaseCommit[]> {
  const args = ['log', `--max-count=${count}`, '--format=%H%x09%cr%x09%s', revision, '--'];
  const lines = (await runGit(project.openWorkspace().programs, args, '\n')) ?? [];
  return lines.map((line) => {
    const [commit = '', age = '', ...subject] = line.split('\t');
    return { commit, age, subject: subject.join(' ') };
  });
}

/** The default first, then the latest other commits. None without a git history. */
export async function listBaseCommits(project: Project, source: LoadedSpec): Promise<BaseCommit[]> {
  const usual = await resolveBaseline(project, source);
  if (!usual) return [];
  const latest = await logFrom(project, 'HEAD', OFFERED_COMMITS);
  return [
    ...(await logFrom(project, usual.commit, 1)),
    ...latest.filter(({ commit }) => commit !== usual.commit),
  ];
}
