import { ProblemError } from '../../common/problem-error';
import { resolveCommit } from '../../workspace/file-changes';
import { runGit } from '../../workspace/git-commands';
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

/** By default the work began when the spec was written, and may have been committed since. */
export async function resolveBaseline(
  project: Project,
  { text }: LoadedSpec,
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
  const generated = /^- Generated: (\d{4}-[\d:.TZ-]+)/m.exec(text)?.[1];
  const commit =
    (await resolveCommit(workspace, 'HEAD', generated)) ?? (await resolveCommit(workspace));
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
