import type { Context, Excerpt, Fact, LookUp } from '../../interview/context';
import type { Interview } from '../../interview/interview';
import { ProblemError, problemOf } from '../../interview/problem';
import { stylePolicy } from '../../interview/styles/style-policies';
import { explore, type Exploration } from '../../workspace/explore';
import type { Workspace } from '../../workspace/gate';
import { lookUp } from '../../workspace/look-up';
import { pointedAt } from '../../workspace/pointed';
import { projectTypeOf } from '../../workspace/project-type';
import { survey } from '../../workspace/survey';

interface Watching {
  signal: AbortSignal;
  onProgress: (text: string) => void;
}

function unexplored(note: string): Exploration {
  const context: Context = { type: 'greenfield', facts: [], files: [], notes: [note] };
  return { context, excerpts: [] };
}

/** The line that the interview started from, as a fact that the spec can cite. */
function originFacts({ origin }: Interview, excerpts: Excerpt[]): Fact[] {
  const excerpt = excerpts.find(({ path }) => path === origin?.path);
  const quote = origin && excerpt?.lines[origin.line - excerpt.firstLine]?.trim();
  if (!origin || !quote) return [];
  const text = origin.kind === 'todo' ? 'The comment that this clarifies' : 'The selection';
  return [{ path: origin.path, line: origin.line, quote, topic: 'code', value: '', text }];
}

async function read(
  workspace: Workspace,
  interview: Interview,
  watching: Watching,
): Promise<Exploration> {
  const { idea, origin } = interview;
  const pointed = await pointedAt(workspace, idea, origin, watching.signal);
  const files = [...new Set(pointed.map(({ path }) => path))];
  const facts = originFacts(interview, pointed);
  if (!stylePolicy(interview).surveysWorkspace) {
    // Only the names of the files are listed, and none is read.
    const type =
      files.length > 0
        ? 'brownfield'
        : projectTypeOf(idea, (await survey(workspace, watching.signal)).files);
    return { context: { type, facts, files, notes: [] }, excerpts: pointed };
  }
  const { context, excerpts } = await explore(workspace, idea, watching);
  return {
    context: { ...context, facts: [...facts, ...context.facts] },
    excerpts: [...pointed, ...excerpts],
  };
}

/**
 * What the workspace says: a survey, or for the quick style only what the user points at. An
 * interview goes on without it, as greenfield, and says so.
 */
export async function readWorkspace(
  workspace: Workspace | null,
  interview: Interview,
  watching: Watching,
): Promise<Exploration> {
  if (!workspace) return unexplored('No folder on disk was open, so no code was explored.');
  try {
    return await read(workspace, interview, watching);
  } catch (error) {
    watching.signal.throwIfAborted();
    const { cause } = problemOf(error);
    return unexplored(`Exploring failed, so the project is taken as greenfield. ${cause}`);
  }
}

export function readMore(
  workspace: Workspace | null,
  where: LookUp,
  signal: AbortSignal,
): Promise<Excerpt[]> {
  if (workspace) return lookUp(workspace, where, signal);
  return Promise.reject(
    new ProblemError('no-folder', 'No folder is open.', 'Open one to have code looked up.'),
  );
}
