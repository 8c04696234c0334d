import * as vscode from 'vscode';
import { checkIdea } from '../../interview/begin';
import type { RunProgress } from '../../runs/progress';
import type { FrontEnd } from '../../workflows/front-end';
import type { Procedure } from '../../workflows/procedure';
import type { Project } from '../../workflows/project';
import type { Desk } from '../desk';
import { refusalBy } from '../handoff/choices';
import type { ModelChoice } from '../models/choice';
import { hasModel } from '../models/settings';
import type { Panel } from '../panel';
import type { Projects } from '../projects';
import type { Approvals, Proposal } from './approvals';

export interface Parts {
  desk: Desk;
  panel: Panel;
  projects: Projects;
  models: ModelChoice;
  frontEnd: FrontEnd;
  approvals: Approvals;
}

export const TYPE_A_TASK = '$(edit) Type a task…';

export async function typeTask(title: string, prompt: string): Promise<string | undefined> {
  const validateInput = refusalBy(checkIdea);
  return vscode.window.showInputBox({ title, prompt, ignoreFocusOut: true, validateInput });
}

export function proposal({ models }: Parts, project: Project, title: string): Proposal {
  return { project, title, judge: hasModel() ? models.describe() : null };
}

export async function begin(
  { desk, panel }: Parts,
  start: () => Promise<Procedure<RunProgress>>,
): Promise<void> {
  await desk.makeRoom();
  desk.showProcedure(await start());
  panel.reveal();
}
