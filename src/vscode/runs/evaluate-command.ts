import * as vscode from 'vscode';
import { toProblem } from '../../common/problem-error';
import { resolveBaseline, listBaseCommits } from '../../workflows/runs/base-commits';
import { startEvaluation } from '../../workflows/runs/evaluate-workflow';
import { checkMayRun } from '../../workflows/runs/run-config';
import { chooseSpec, type LoadedSpecFile } from '../specs/spec-files';
import { escapeIcons } from './run-pickers';
import { startInPanel, approvalRequest, type RunServices } from './start-run';
import { offerToSaveFiles } from './unsaved-files';

const TITLE = 'Evaluate Against a Spec';

async function askForBase(file: LoadedSpecFile): Promise<string | undefined> {
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'The branch, tag or commit that the work started from.',
    placeHolder: 'main',
    ignoreFocusOut: true,
    validateInput: (text) =>
      resolveBaseline(file.project, file, text.trim()).then(
        () => undefined,
        (error: unknown) => toProblem(error).cause,
      ),
  });
  return typed?.trim();
}

/** Asks only where there are commits to choose between. Undefined when the user gives up. */
async function pickBase(file: LoadedSpecFile): Promise<{ base?: string } | undefined> {
  const [usual, ...others] = (await listBaseCommits(file.project, file)).map(
    ({ commit, subject, age }) => ({
      commit,
      label: `$(git-commit) ${escapeIcons(subject)}`,
      description: `${commit.slice(0, 7)} · ${age}`,
    }),
  );
  if (!usual || others.length === 0) return {};
  const picked = await vscode.window.showQuickPick<vscode.QuickPickItem & { commit?: string }>(
    [
      { ...usual, description: `${usual.description} · recommended` },
      { label: '$(git-branch) A branch, a tag or another commit…', alwaysShow: true },
      { label: 'Latest commits', kind: vscode.QuickPickItemKind.Separator },
      ...others,
    ],
    {
      title: TITLE,
      placeHolder: 'Where did the work start? All that changed since is judged.',
      matchOnDescription: true,
      ignoreFocusOut: true,
    },
  );
  const base = picked && (picked.commit ?? (await askForBase(file)));
  return base === undefined ? undefined : { base };
}

export async function evaluateCommand(services: RunServices, argument: unknown): Promise<void> {
  const file = await chooseSpec(services.projects, argument, TITLE);
  if (!file) return;
  const { project, path } = file;
  checkMayRun(project);
  if (!(await offerToSaveFiles(project))) return;
  const start = await pickBase(file);
  const checks =
    start &&
    (await services.approvals.approveChecks(
      approvalRequest(services, project, { spec: path }, TITLE),
    ));
  if (!checks) return;
  const config = { ...checks, ...start };
  await startInPanel(services, () => startEvaluation(project, services.frontEnd, path, config));
}
