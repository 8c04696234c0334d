import { evidenceOf } from '../../runs/assignment';
import type { Persona, RunProgress } from '../../runs/progress';
import { reframe, viewsFor } from '../../runs/unstuck';
import type { FrontEnd } from '../front-end';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import { loadInside } from '../specs';
import { startBoard } from './board';
import { lastRun } from './running';

interface Request {
  /** By default, the one that suits the way in which the last run is stuck. */
  persona?: Persona;
  /** By default, the last run's failure. */
  trouble?: string;
}

export async function startUnstuck(
  project: Project,
  frontEnd: FrontEnd,
  request: Request,
): Promise<Procedure<RunProgress>> {
  const last = request.trouble === undefined ? await lastRun(project) : undefined;
  const failure =
    last?.evaluation && !last.evaluation.passed ? evidenceOf(last.evaluation) : undefined;
  const trouble = request.trouble ?? failure;
  const persona = request.persona ?? viewsFor(last?.verification_history ?? [])[0] ?? 'contrarian';
  const subject = last && failure ? last.seed_path : null;
  return startBoard(
    project,
    frontEnd,
    { activity: 'unstuck', title: `The ${persona}'s view`, subject },
    async (board) => {
      const source =
        subject === null ? undefined : await loadInside(project, subject).catch(() => undefined);
      // With nothing to go on, a model could say no more than the view itself does.
      const model = trouble === undefined ? null : ((await frontEnd.models())?.model ?? null);
      if (!model)
        board.onNotice(
          trouble === undefined
            ? 'No run has failed here and no problem was given, so the steps are general.'
            : 'No model is set, so the steps are general.',
        );
      board.onProgress(`Looking at it as the ${persona}`);
      const reframing = await reframe(
        persona,
        { spec: source?.spec ?? null, trouble: trouble ?? '' },
        model,
        board,
      );
      board.show({ reframing, outcome: { passed: true, cause: '' } });
    },
  );
}
