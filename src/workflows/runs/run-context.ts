import { createRunProgress, type RunProgress } from '../../runs/run-progress';
import type { FrontEnd } from '../front-end';
import { Procedure, type ProcedureContext } from '../procedure';
import type { Project } from '../project';

/** A procedure's stage, with the progress that it shows. */
export interface RunContext extends Omit<ProcedureContext<RunProgress>, 'show'> {
  show: (change: Partial<RunProgress>) => void;
}

export function startRunProcedure(
  project: Project,
  frontEnd: FrontEnd,
  head: Parameters<typeof createRunProgress>[0],
  body: (context: RunContext) => Promise<void>,
): Procedure<RunProgress> {
  let progress = createRunProgress(head);
  const run = (stage: ProcedureContext<RunProgress>): Promise<void> =>
    body({
      ...stage,
      show(change) {
        stage.show((progress = { ...progress, ...change }));
      },
    });
  return new Procedure(project, progress, run, frontEnd.log);
}
