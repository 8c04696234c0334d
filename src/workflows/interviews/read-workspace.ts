import type {
  WorkspaceContext,
  Excerpt,
  WorkspaceFact,
  LookUpQuery,
} from '../../interview/workspace-context';
import type { Interview } from '../../interview/interview-state';
import { ProblemError, toProblem } from '../../common/problem-error';
import { stylePolicy } from '../../interview/styles/style-policies';
import { exploreWorkspace, type Exploration } from '../../workspace/explore-workspace';
import type { Workspace } from '../../workspace/workspace-reader';
import { runLookUp } from '../../workspace/run-look-up';
import { readReferencedCode } from '../../workspace/referenced-code';
import { detectProjectType } from '../../workspace/project-type';
import { listWorkspaceFiles } from '../../workspace/list-files';

interface ProgressOptions {
  signal: AbortSignal;
  onProgress: (text: string) => void;
  onNotice?: (text: string) => void;
}

function emptyExploration(note: string): Exploration {
  const context: WorkspaceContext = { type: 'greenfield', facts: [], files: [], notes: [note] };
  return { context, excerpts: [] };
}

/** The line that the interview started from, as a fact that the spec can cite. */
function originFacts({ origin }: Interview, excerpts: Excerpt[]): WorkspaceFact[] {
  const excerpt = excerpts.find(({ path }) => path === origin?.path);
  const quote = origin && excerpt?.lines[origin.line - excerpt.firstLine]?.trim();
  if (!origin || !quote) return [];
  const text = origin.kind === 'todo' ? 'The comment that this clarifies' : 'The selection';
  return [{ path: origin.path, line: origin.line, quote, topic: 'code', value: '', text }];
}

async function read(
  workspace: Workspace,
  interview: Interview,
  options: ProgressOptions,
): Promise<Exploration> {
  const { idea, origin } = interview;
  const pointed = await readReferencedCode(workspace, idea, origin, options.signal);
  const files = [...new Set(pointed.map(({ path }) => path))];
  const facts = originFacts(interview, pointed);
  if (!stylePolicy(interview).surveysWorkspace) {
    // Only the names of the files are listed, and none is read.
    const type =
      files.length > 0
        ? 'brownfield'
        : detectProjectType(idea, (await listWorkspaceFiles(workspace, options.signal)).files);
    return { context: { type, facts, files, notes: [] }, excerpts: pointed };
  }
  const { context, excerpts } = await exploreWorkspace(workspace, idea, {
    ...options,
    spec: interview.source?.path ?? undefined,
  });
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
  options: ProgressOptions,
): Promise<Exploration> {
  if (!workspace) return emptyExploration('No folder on disk was open, so no code was explored.');
  try {
    return await read(workspace, interview, options);
  } catch (error) {
    options.signal.throwIfAborted();
    const { cause } = toProblem(error);
    return emptyExploration(`Exploring failed, so the project is taken as greenfield. ${cause}`);
  }
}

export function lookUpInWorkspace(
  workspace: Workspace | null,
  where: LookUpQuery,
  signal: AbortSignal,
): Promise<Excerpt[]> {
  if (workspace) return runLookUp(workspace, where, signal);
  return Promise.reject(
    new ProblemError('no-folder', 'No folder is open.', 'Open one to have code looked up.'),
  );
}
