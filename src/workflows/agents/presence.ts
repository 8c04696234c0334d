import { OMC_PATHS, PRESENCE_FOLDER } from '../../common/omc-paths';
import { ProblemError } from '../../common/problem-error';
import type { Interview } from '../../interview/interview-state';
import { catchProblem } from '../../storage/file-errors';
import { Project } from '../project';

// An agent's server and whoever shows its questions have no connection. Each keeps writing the time
// into a file beside the interview's state, and takes the other to be gone when that time grows old.

type Side = 'agent' | 'user';

export const PRESENCE_INTERVAL_MS = 2000;
/** The editor gets longer, because reloading its window is not leaving. */
const GONE_AFTER_MS: Record<Side, number> = { agent: 15_000, user: 40_000 };

export function markPresent({ files }: Project, id: string, side: Side): Promise<void> {
  return files.write(OMC_PATHS.presence(id, side), String(Date.now()));
}

export async function isPresent({ files }: Project, id: string, side: Side): Promise<boolean> {
  const written = await files.read(OMC_PATHS.presence(id, side), 100).catch(() => undefined);
  return Math.abs(Date.now() - Number(written)) < GONE_AFTER_MS[side];
}

export async function clearPresence({ files }: Project, id: string, side: Side): Promise<void> {
  await catchProblem(files.remove(OMC_PATHS.presence(id, side)));
}

/** The interviews that an agent is waiting on. */
export async function listAwaitedInterviews(project: Project): Promise<Interview[]> {
  const names = await project.files.list(PRESENCE_FOLDER).catch(() => []);
  const ids = names.flatMap((name) => /^([\w-]+)\.agent$/.exec(name)?.[1] ?? []);
  const found = ids.map(async (id) => {
    const saved = (await isPresent(project, id, 'agent'))
      ? await catchProblem(project.store.load(id))
      : undefined;
    return !saved || saved instanceof ProblemError ? [] : [saved.interview];
  });
  return (await Promise.all(found))
    .flat()
    .filter(({ caller, stage }) => caller !== null && stage.at !== 'done');
}

/** A run gives its id to the server that it passes to its agent, in this variable. */
export const RUN_VARIABLE = 'DEEP_INTERVIEW_RUN';
