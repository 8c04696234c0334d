import type { Action } from '../../interview/actions';
import type { PlanProgress } from '../../plans/progress';
import type { FrontEnd } from '../../workflows/front-end';
import { planPaths } from '../../workflows/plans/approved';
import { startPlan } from '../../workflows/plans/planning';
import type { Desk } from '../desk';
import type { Documents } from '../documents';
import type { Log } from '../log';
import type { Panel } from '../panel';
import { runCommand } from '../run-command';
import { save, type SpecFile } from '../specs/spec-files';
import { isUnderWay, type ProcedureSession } from './procedure-session';

export interface PlanningParts {
  desk: Desk;
  panel: Panel;
  documents: Documents;
  frontEnd: FrontEnd;
  log: Log;
}

/** Puts a spec's plan on the desk, opens its draft when it is up for approval, and follows it up. */
export async function planSpec(
  { desk, panel, documents, frontEnd, log }: PlanningParts,
  { project, path }: SpecFile,
  letAgentPlan: () => Promise<void>,
): Promise<void> {
  const current = desk.procedure;
  const shown = current?.project === project && current.view().detail;
  if (shown && shown.kind === 'plan' && shown.spec === path && isUnderWay(current)) {
    panel.reveal();
    return;
  }
  project.openWorkspace();
  await desk.makeRoom();
  const procedure = await startPlan(project, frontEnd, path);
  const { draft } = planPaths(path);

  async function followUp(outcome: NonNullable<PlanProgress['outcome']>): Promise<void> {
    if (outcome.is === 'agent-plans') return letAgentPlan();
    if (outcome.is === 'reopen') return runCommand('reopen', outcome.interviewId);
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
  desk.showProcedure(procedure);
  panel.reveal();
}

/** Left unsaved, edits to the draft would hide its next revision, and be approved in its place. */
export async function saveDraftBefore(
  { type }: Action,
  procedure: ProcedureSession,
): Promise<void> {
  const { detail } = procedure.view();
  if (detail.kind !== 'plan' || (type !== 'choose' && type !== 'answer')) return;
  await save({ project: procedure.project, path: planPaths(detail.spec).draft });
}
