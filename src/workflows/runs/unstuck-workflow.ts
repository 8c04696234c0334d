import { formatFailureEvidence } from '../../runs/agent-prompt';
import { reframeProblem, suggestPersonas } from '../../runs/reframe-problem';
import type { Persona, RunProgress } from '../../runs/run-progress';
import type { FrontEnd } from '../front-end';
import { loadSpecInProject } from '../load-spec';
import { maskedModel } from '../mask-user-text';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import { startRunProcedure } from './run-context';
import { openRunMasker } from './run-masking';
import { loadLastRun } from './run-workflow';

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
  const last = request.trouble === undefined ? await loadLastRun(project) : undefined;
  const failure =
    last?.evaluation && !last.evaluation.passed
      ? formatFailureEvidence(last.evaluation)
      : undefined;
  const trouble = request.trouble ?? failure;
  const persona =
    request.persona ?? suggestPersonas(last?.verification_history ?? [])[0] ?? 'contrarian';
  const subject = last && failure ? last.seed_path : null;
  return startRunProcedure(
    project,
    frontEnd,
    { activity: 'unstuck', title: `The ${persona}'s view`, subject },
    async (context) => {
      const source =
        subject === null
          ? undefined
          : await loadSpecInProject(project, subject).catch(() => undefined);
      // With nothing to go on, a model could say no more than the view itself does.
      const model = trouble === undefined ? null : ((await frontEnd.models())?.model ?? null);
      if (!model)
        context.onNotice(
          trouble === undefined
            ? 'No run has failed here and no problem was given, so the steps are general.'
            : 'No model is set, so the steps are general.',
        );
      context.onProgress(`Looking at it as the ${persona}`);
      const reframing = await reframeProblem(
        persona,
        { spec: source?.spec ?? null, trouble: trouble ?? '' },
        model && maskedModel(model, await openRunMasker(project)),
        context,
      );
      context.show({ reframing, outcome: { passed: true, cause: '' } });
    },
  );
}
