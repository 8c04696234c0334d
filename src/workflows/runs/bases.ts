import { ProblemError } from '../../interview/problem';
import { commitOf } from '../../workspace/changes';
import { gitRecords } from '../../workspace/git';
import type { Project } from '../project';
import type { LoadedSpec } from '../specs';

const OFFERED_COMMITS = 20;

/** A commit that the work may have started from. */
export interface Base {
  commit: string;
  subject: string;
  /** Such as "2 days ago". */
  age: string;
}

/** By default the work began when the spec was written, and may have been committed since. */
export async function baselineOf(
  project: Project,
  { text }: LoadedSpec,
  base?: string,
): Promise<{ commit: string } | null> {
  const workspace = project.openWorkspace();
  if (base !== undefined) {
    const commit = await commitOf(workspace, base);
    if (commit !== null) return { commit };
    throw new ProblemError(
      'unknown-commit',
      `Git knows no commit "${base}" here.`,
      'Name a branch, a tag or a hash.',
    );
  }
  const generated = /^- Generated: (\d{4}-[\d:.TZ-]+)/m.exec(text)?.[1];
  const commit = (await commitOf(workspace, 'HEAD', generated)) ?? (await commitOf(workspace));
  return commit === null ? null : { commit };
}

async function logFrom(project: Project, revision: string, count: number): Promise<Base[]> {
  const args = ['log', `--max-count=${count}`, '--format=%H%x09%cr%x09%s', revision, '--'];
  const lines = (await gitRecords(project.openWorkspace().programs, args, '\n')) ?? [];
  return lines.map((line) => {
    const [commit = '', age = '', ...subject] = line.split('\t');
    return { commit, age, subject: subject.join(' ') };
  });
}

/** The default first, then the latest other commits. None without a git history. */
export async function basesFor(project: Project, source: LoadedSpec): Promise<Base[]> {
  const usual = await baselineOf(project, source);
  if (!usual) return [];
  const latest = await logFrom(project, 'HEAD', OFFERED_COMMITS);
  return [
    ...(await logFrom(project, usual.commit, 1)),
    ...latest.filter(({ commit }) => commit !== usual.commit),
  ];
}
