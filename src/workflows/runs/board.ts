import type { Evaluation } from '../../runs/evaluation';
import { beginProgress, type RunProgress } from '../../runs/progress';
import { renderReport } from '../../runs/report';
import type { FrontEnd } from '../front-end';
import { Procedure, type Stage } from '../procedure';
import type { Project } from '../project';
import type { LoadedSpec } from '../specs';
import { nameOf } from './subject';

/** A procedure's stage, with the progress that it shows. */
export interface Board extends Omit<Stage<RunProgress>, 'show'> {
  show: (change: Partial<RunProgress>) => void;
}

export function startBoard(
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
  return new Procedure(progress, run, frontEnd.log);
}

/** Each report is a new file, so none that the user has annotated is replaced. */
export async function writeReport(
  { files }: Project,
  source: LoadedSpec,
  evaluation: Evaluation,
): Promise<string> {
  const at = new Date().toISOString();
  const path = `.omc/reports/${nameOf(source)}/${at.replace(/[:.]/g, '-')}.md`;
  await files.write(
    path,
    renderReport({ title: source.spec.title, path: source.path }, evaluation, at),
  );
  return path;
}
