import { randomUUID } from 'node:crypto';
import type { PanelState } from '../../protocol';
import type { Project } from '../../workflows/project';
import type { ProcedureView } from '../../workflows/view/procedure-view';
import type { ActiveSession } from '../active-session';
import { projectFileUri, type ProjectRegistry } from '../project-registry';
import { executeCommand } from '../execute-command';
import {
  procedureSpecPath,
  type ProcedureDetail,
  type ProcedureSession,
} from './procedure-session';

/** Each goes on through its own command, so that a run is approved again. */
function resume(project: Project, detail: ProcedureDetail): Promise<void> {
  const command = detail.kind === 'plan' ? 'plan' : detail.activity;
  const spec = procedureSpecPath(detail);
  return executeCommand(command, spec && projectFileUri(project, spec));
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
  activeSession: ActiveSession,
  projects: ProjectRegistry,
  { folder, view }: NonNullable<PanelState['procedure']>,
): boolean {
  const project = projects.all().find((each) => each.folder === folder);
  if (!project) return false;
  activeSession.showProcedure(restoredSession(project, view));
  return true;
}
