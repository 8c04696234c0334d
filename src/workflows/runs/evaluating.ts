import { evaluate } from '../../runs/evaluate';
import { shortfalls } from '../../runs/evaluation';
import type { RunProgress } from '../../runs/progress';
import { specDigest } from '../../specs/digest';
import { readSpec } from '../../specs/reading/parse';
import type { FrontEnd } from '../front-end';
import type { Procedure } from '../procedure';
import type { Project } from '../project';
import { loadSpec, type LoadedSpec } from '../specs';
import { baselineOf } from './bases';
import { startBoard } from './board';
import { writeReport } from './report-files';
import { checkMayRun, examinationOf, type CheckTerms } from './terms';

/** Who made the edit cannot be known here, and the user's own edits are the truth. */
async function isEdited(project: Project, { spec }: LoadedSpec): Promise<boolean> {
  const saved = await project.store.load(spec.interviewId ?? '').catch(() => undefined);
  const written = saved?.interview.spec?.text;
  return written !== undefined && specDigest(readSpec(written).spec) !== specDigest(spec);
}

/** Evaluates work that any agent or person did. `base` is the commit that it started from. */
export async function startEvaluation(
  project: Project,
  frontEnd: FrontEnd,
  file: string,
  terms: CheckTerms & { base?: string },
): Promise<Procedure<RunProgress>> {
  checkMayRun(project);
  const source = await loadSpec(project, file);
  const head = { activity: 'evaluate', title: source.spec.title, subject: source.path } as const;
  return startBoard(project, frontEnd, head, async (board) => {
    const examination = examinationOf(
      project,
      source.spec,
      terms,
      (await frontEnd.models())?.model ?? null,
    );
    const baseline = await baselineOf(project, source, terms.base);
    if (!baseline)
      board.onNotice(
        'There is no git history, so the code is judged as it is, and weakened tests cannot be seen.',
      );
    if (await isEdited(project, source)) {
      board.onNotice(
        'The spec has been edited since its interview. If an agent did that, check it before you trust this verdict.',
      );
    }
    const evaluation = await evaluate({ ...examination, baseline }, board);
    const { passed, hasModel } = evaluation;
    const unjudged = hasModel ? [] : ['No model is set, so the criteria were not judged.'];
    const cause = [
      passed ? 'It passed.' : 'It did not pass.',
      ...shortfalls(evaluation),
      ...unjudged,
    ].join(' ');
    board.show({
      evaluation,
      report: await writeReport(project, source, evaluation),
      outcome: { passed, cause },
    });
  });
}
