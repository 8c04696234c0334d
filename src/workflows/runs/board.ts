import { beginProgress, type RunProgress } from '../../runs/progress';
import type { FrontEnd } from '../front-end';
import { Procedure, type Stage } from '../procedure';
import type { Project } from '../project';

/** A procedure's stage, with the progress that it shows. */
export interface Board extends Omit<Stage<RunProgress>, 'show'> {
  show: (change: Partial<RunProgress>) => void;
}

export function startBoard(
  project: Project,
  frontEnd: FrontEnd,
  head: Parameters<typeof beginProgress>[0],
  body: (board: Board) => Promise<void>,
): Procedure<RunProgress> {
  let progress = beginProgress(head);
  const run = (stage: Stage<RunProgress>): Promise<void> =>
    body({
      ...stage,
      show(change) {
        stage.show((progress = { ...progress, ...change }));
      },
    });
  return new Procedure(project, progress, run, frontEnd.log);
}
