import { offerToAccept } from '../../runs/accept-flags';
import { evaluateWork } from '../../runs/evaluate-work';
import { areCriteriaJudged, verdictDetails, type Evaluation } from '../../runs/evaluation-result';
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

function describeVerdict(evaluation: Evaluation): string {
  const passed = areCriteriaJudged(evaluation) ? 'It passed.' : 'The commands passed.';
  return [evaluation.passed ? passed : 'It did not pass.', ...verdictDetails(evaluation)].join(' ');
}

/** Evaluates work that any agent or person did. `base` is the commit that it started from. */
export async function startEvaluation(
  project: Project,
  frontEnd: FrontEnd,
  file: string,
  config: CheckConfig & { base?: string },
): Promise<Procedure<RunProgress>> {
  checkMayRun(project);
  const { spec, path } = await loadSpec(project, file);
  const head = { activity: 'evaluate', title: spec.title, subject: path } as const;
  return startRunProcedure(project, frontEnd, head, async (context) => {
    // Resume comes here again, and the spec may have been edited meanwhile.
    const source = await loadSpec(project, path);
    context.show({ evaluation: null, report: null, outcome: null });
    const evaluationInput = createEvaluationInput(
      project,
      source,
      config,
      (await frontEnd.models())?.model ?? null,
    );
    const baseline = await resolveBaseline(project, source, config.base);
    if (await isEdited(project, source)) {
      context.onNotice(
        'The spec has been edited since its interview. If an agent did that, check it before you trust this verdict.',
      );
    }
    const conclude = async (evaluation: Evaluation): Promise<void> => {
      const outcome = { passed: evaluation.passed, cause: describeVerdict(evaluation) };
      context.show({ evaluation, report: await writeReport(project, source, evaluation), outcome });
    };
    // Flagged work has failed until it is accepted, so a caller that gives no answer gets no pass.
    const found = await evaluateWork({ ...evaluationInput, baseline }, context);
    await conclude(found);
    const accepted = await offerToAccept(found, context.user, 'Do not accept it');
    if (accepted !== found) await conclude(accepted);
  });
}
