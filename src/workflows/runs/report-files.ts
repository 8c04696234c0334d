import { OMC_PATHS } from '../../common/omc-paths';
import type { Evaluation } from '../../runs/evaluation-result';
import { renderEvaluationReport } from '../../runs/evaluation-report';
import type { Project } from '../project';
import type { LoadedSpec } from '../load-spec';
import { openRunMasker, withoutAbsolutePaths } from './run-masking';
import { specSlug } from './run-subject';

/** Each report is a new file, so none that the user has annotated is replaced. */
export async function writeReport(
  project: Project,
  source: LoadedSpec,
  evaluation: Evaluation,
): Promise<string> {
  const at = new Date().toISOString();
  const path = `${OMC_PATHS.reportsFolder(specSlug(source))}/${at.replace(/[:.]/g, '-')}.md`;
  const mask = await openRunMasker(project);
  const subject = { title: mask(source.spec.title), path: mask(source.path) };
  const report = renderEvaluationReport(subject, evaluation, at);
  await project.files.write(path, await withoutAbsolutePaths(report));
  return path;
}
