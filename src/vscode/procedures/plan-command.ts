import type { UserAction } from '../../interview/user-actions';
import type { PlanProgress } from '../../plans/plan-progress';
import type { FrontEnd } from '../../workflows/front-end';
import { planPaths } from '../../workflows/plans/approved-plan';
import { startPlan } from '../../workflows/plans/plan-workflow';
import type { ActiveSession } from '../active-session';
import type { DocumentOpener } from '../document-opener';
import type { OutputLog } from '../output-log';
import type { InterviewPanel } from '../interview-panel';
import { executeCommand } from '../execute-command';
import { saveIfDirty, type SpecFile } from '../specs/spec-files';
import { isInProgress, type ProcedureSession } from './procedure-session';

export interface PlanServices {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  documents: DocumentOpener;
  frontEnd: FrontEnd;
  log: OutputLog;
}

/**
 * Starts planning a spec in the panel. Opens the draft when it is ready for approval, and acts on
 * the outcome.
 */
export async function planSpec(
  { activeSession, panel, documents, frontEnd, log }: PlanServices,
  { project, path }: SpecFile,
  letAgentPlan: () => Promise<void>,
): Promise<void> {
  const current = activeSession.procedure;
  const shown = current?.project === project && current.view().detail;
  if (shown && shown.kind === 'plan' && shown.spec === path && isInProgress(current)) {
    panel.reveal();
    return;
  }
  project.openWorkspace();
  await activeSession.confirmStopRun();
  const procedure = await startPlan(project, frontEnd, path);
  const { draft } = planPaths(path);

  async function followUp(outcome: NonNullable<PlanProgress['outcome']>): Promise<void> {
    if (outcome.is === 'agent-plans') return letAgentPlan();
    if (outcome.is === 'reopen') return executeCommand('reopen', outcome.interviewId);
    await documents.read('plan', project, outcome.plan, { preview: false, preserveFocus: true });
    await documents.close(project, draft);
  }

  let lastAt = procedure.view().screen.at;
  procedure.onChange(() => {
    const { screen, detail } = procedure.view();
    const { outcome } = detail;
    if (screen.at === lastAt) return;
    lastAt = screen.at;
    if (screen.at === 'finished' && outcome) void log.guard(() => followUp(outcome));
    if (screen.at === 'prompt' && detail.standing !== 'in-review' && panel.isOpen) {
      void log.guard(() =>
        documents.read('plan', project, draft, { preview: false, preserveFocus: true }),
      );
    }
  });
  activeSession.showProcedure(procedure);
  panel.reveal();
}

/** Left unsaved, edits to the draft would hide its next revision, and be approved in its place. */
export async function saveDraftBefore(
  { type }: UserAction,
  procedure: ProcedureSession,
): Promise<void> {
  const { detail } = procedure.view();
  if (detail.kind !== 'plan' || (type !== 'choose' && type !== 'answer')) return;
  await saveIfDirty({ project: procedure.project, path: planPaths(detail.spec).draft });
}
