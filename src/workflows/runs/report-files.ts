import { OMC_PATHS } from '../../common/omc-paths';
import type { Evaluation } from '../../runs/evaluation-result';
import { renderEvaluationReport } from '../../runs/evaluation-report';
import type { Project } from '../project';
import type { LoadedSpec } from '../load-spec';
import { specSlug } from './run-subject';

/** Each report is a new file, so none that the user has annotated is replaced. */
export async function writeReport(
  { files }: Project,
  source: LoadedSpec,
  evaluation: Evaluation,
): Promise<string> {
  const at = new Date().toISOString();
  const path = `${OMC_PATHS.reportsFolder(specSlug(source))}/${at.replace(/[:.]/g, '-')}.md`;
  await files.write(
    path,
    renderEvaluationReport({ title: source.spec.title, path: source.path }, evaluation, at),
  );
  return path;
}

/** Reports are named by their time, so the last name is the latest. */
export async function latestReport(
  { files }: Project,
  source: LoadedSpec,
): Promise<string | undefined> {
  const folder = OMC_PATHS.reportsFolder(specSlug(source));
  const names = await files.list(folder).catch(() => []);
  const latest = names
    .filter((name) => /^\d.*Z\.md$/.test(name))
    .sort()
    .at(-1);
  return latest && `${folder}/${latest}`;
}
