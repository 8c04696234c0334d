import * as vscode from 'vscode';
import { personaSchema, type Persona } from '../../runs/run-progress';
import { PERSONAS, suggestPersonas } from '../../runs/reframe-problem';
import type { Project } from '../../workflows/project';
import { loadLastRun } from '../../workflows/runs/run-workflow';

const TITLE = 'Get Unstuck';

/** What goes wrong and the view to take of it. Undefined when the user gives up. */
export async function askForStuckProblem(
  project: Project,
  earlier: string | undefined,
): Promise<{ persona: Persona; trouble?: string } | undefined> {
  const last = await loadLastRun(project).catch(() => undefined);
  const hasFailure = last?.evaluation?.passed === false;
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    value: earlier,
    prompt: `What goes wrong?${hasFailure ? ' Leave it empty for the last run’s failure.' : ''}`,
    ignoreFocusOut: true,
  });
  if (typed === undefined) return undefined;
  const trouble = typed.trim() || undefined;
  const [suited] = trouble ? [] : suggestPersonas(last?.verification_history ?? []);
  const views = personaSchema.options
    .map((persona) => ({
      persona,
      label: `The ${persona}`,
      description: persona === suited ? 'suits how the run is stuck' : '',
      detail: PERSONAS[persona].stance,
    }))
    .sort((a, b) => Number(b.persona === suited) - Number(a.persona === suited));
  const options = { title: TITLE, placeHolder: 'Whose view?', ignoreFocusOut: true };
  const picked = await vscode.window.showQuickPick(views, options);
  return picked && { persona: picked.persona, trouble };
}
