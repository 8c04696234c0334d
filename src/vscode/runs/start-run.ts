import * as vscode from 'vscode';
import { checkIdea } from '../../interview/create-interview';
import type { RunProgress } from '../../runs/run-progress';
import type { FrontEnd } from '../../workflows/front-end';
import type { Procedure } from '../../workflows/procedure';
import type { Project } from '../../workflows/project';
import type { RunSubject } from '../../workflows/runs/run-subject';
import type { ActiveSession } from '../active-session';
import { toInputValidator } from '../handoff/handoff-inputs';
import type { InterviewPanel } from '../interview-panel';
import type { ModelSelection } from '../models/model-selection';
import { hasModel } from '../models/model-settings';
import type { ProjectRegistry } from '../project-registry';
import type { ApprovalRequest, RunApprovals } from './run-approvals';

export interface RunServices {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  projects: ProjectRegistry;
  models: ModelSelection;
  frontEnd: FrontEnd;
  approvals: RunApprovals;
}

export const TYPE_A_TASK = '$(edit) Type a task…';

export async function askForRunTask(title: string, prompt: string): Promise<string | undefined> {
  const validateInput = toInputValidator(checkIdea);
  return vscode.window.showInputBox({ title, prompt, ignoreFocusOut: true, validateInput });
}

export function approvalRequest(
  { models }: RunServices,
  project: Project,
  subject: RunSubject,
  title: string,
): ApprovalRequest {
  return { project, subject, title, judge: hasModel() ? models.describe() : null };
}

export async function startInPanel(
  { activeSession, panel }: RunServices,
  start: () => Promise<Procedure<RunProgress>>,
): Promise<void> {
  await activeSession.confirmStopRun();
  activeSession.showProcedure(await start());
  panel.reveal();
}
