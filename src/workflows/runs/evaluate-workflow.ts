import { evaluateWork } from '../../runs/evaluate-work';
import { failureReasons } from '../../runs/evaluation-result';
import type { RunProgress } from '../../runs/run-progress';
import { parseMarkdownSpec } from '../../specs/parser/parse-markdown-spec';
import { specDigest } from '../../specs/spec-digest';
import type { FrontEnd } from '../front-end';
import { loadSpec, type LoadedSpec } from '../load-spec';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import { resolveBaseline } from './base-commits';
import { writeReport } from './report-files';
import { checkMayRun, createEvaluationInput, type CheckConfig } from './run-config';
import { startRunProcedure } from './run-context';

/** Who made the edit cannot be known here, and the user's own edits are the truth. */
async function isEdited(project: Project, { spec }: LoadedSpec): Promise<boolean> {
  const saved = await project.store.load(spec.interviewId ?? '').catch(() => undefined);
  const written = saved?.interview.spec?.text;
  return written !== undefined && specDigest(parseMarkdownSpec(written)) !== specDigest(spec);
}

/** Evaluates work that any agent or person did. `base` is the commit that it started from. */
export async function startEvaluation(
  project: Project,
  frontEnd: FrontEnd,
  file: string,
  config: CheckConfig & { base?: string },
): Promise<Procedure<RunProgress>> {
  checkMayRun(project);
  const source = await loadSpec(project, file);
  const head = { activity: 'evaluate', title: source.spec.title, subject: source.path } as const;
  return startRunProcedure(project, frontEnd, head, async (context) => {
    const evaluationInput = createEvaluationInput(
      project,
      source.spec,
      config,
      (await frontEnd.models())?.model ?? null,
    );
    const baseline = await resolveBaseline(project, source, config.base);
    if (!baseline)
      context.onNotice(
        'There is no git history, so the code is judged as it is, and weakened tests cannot be seen.',
      );
    if (await isEdited(project, source)) {
      context.onNotice(
        'The spec has been edited since its interview. If an agent did that, check it before you trust this verdict.',
      );
    }
    const evaluation = await evaluateWork({ ...evaluationInput, baseline }, context);
    const { passed, hasModel } = evaluation;
    const unjudged = hasModel ? [] : ['No model is set, so the criteria were not judged.'];
    const cause = [
      passed ? 'It passed.' : 'It did not pass.',
      ...failureReasons(evaluation),
      ...unjudged,
    ].join(' ');
    context.show({
      evaluation,
      report: await writeReport(project, source, evaluation),
      outcome: { passed, cause },
    });
  });
}
