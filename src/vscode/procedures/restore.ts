import { randomUUID } from 'node:crypto';
import type { PanelMemory } from '../../protocol';
import type { Project } from '../../workflows/project';
import type { ProcedureView } from '../../workflows/view/procedure-view';
import type { Desk } from '../desk';
import { uriIn, type Projects } from '../projects';
import { runCommand } from '../run-command';
import { specOf, type Detail, type ProcedureSession } from './procedure-session';

/** Each goes on through its own command, so that a run is approved again. */
function resume(project: Project, detail: Detail): Promise<void> {
  const command = detail.kind === 'plan' ? 'plan' : detail.activity;
  const spec = specOf(detail);
  return runCommand(command, spec && uriIn(project, spec));
}

/** A procedure as the panel last drew it before a reload. Nothing runs until it is resumed. */
function restoredSession(project: Project, { screen, detail }: ProcedureView): ProcedureSession {
  const at = screen.at === 'finished' ? 'finished' : 'stopped';
  return {
    id: randomUUID(),
    project,
    view: () => ({ screen: { at }, notices: [], detail }),
    async act({ type }) {
      if (type === 'resume') await resume(project, detail);
    },
    cancel: () => undefined,
    retry: () => void resume(project, detail),
    close: () => Promise.resolve(),
    onChange: () => () => undefined,
  };
}

/** False when the procedure's folder is not in this window. */
export function restoreProcedure(
  desk: Desk,
  projects: Projects,
  { folder, view }: NonNullable<PanelMemory['procedure']>,
): boolean {
  const project = projects.all().find((each) => each.folder === folder);
  if (!project) return false;
  desk.showProcedure(restoredSession(project, view));
  return true;
}
