import type { InterviewOrigin } from '../../interview/styles/quick/quick-state';
import type { Project } from '../project';

interface TodoSearch {
  /** No other comment in the file has these words, so the line may have moved. */
  isUnique: boolean;
  /** The user wants to start anew, in place of the interview that wrote this spec. */
  exceptSpec?: string;
}

/** The id of the interview that began at a comment: an unfinished one, or else the newest. */
export async function findTodoInterview(
  project: Project,
  wanted: InterviewOrigin,
  { isUnique, exceptSpec }: TodoSearch,
): Promise<string | undefined> {
  const begun = (await project.store.list()).interviews
    .map(({ interview }) => interview)
    .filter(
      ({ origin }) =>
        origin?.kind === 'todo' &&
        origin.path === wanted.path &&
        origin.text === wanted.text &&
        (isUnique || origin.line === wanted.line),
    );
  const unfinished = begun.find(({ stage }) => stage.at !== 'done');
  return (unfinished ?? begun.find(({ spec }) => !spec || spec.path !== exceptSpec))?.id;
}
