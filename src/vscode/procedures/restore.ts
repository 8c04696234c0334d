import type { PanelMemory } from '../../protocol';
import type { Project } from '../../workflows/project';
import type { Desk } from '../desk';
import { runCommand } from '../run-command';
import { uriIn, type Projects } from '../projects';
import { asLeft, specOf, type Detail } from './undertaking';

/** Each goes on through its own command, so that a run is approved again. */
function resume(project: Project, detail: Detail): Promise<void> {
  const command = detail.kind === 'plan' ? 'plan' : detail.activity;
  const spec = specOf(detail);
  return runCommand(command, spec && uriIn(project, spec));
}

/** False when the procedure's folder is not in this window. */
export function restoreProcedure(
  desk: Desk,
  projects: Projects,
  { folder, view }: NonNullable<PanelMemory['procedure']>,
): boolean {
  const project = projects.all().find((each) => each.folder === folder);
  if (!project) return false;
  desk.undertake(asLeft(project, view, () => resume(project, view.detail)));
  return true;
}
