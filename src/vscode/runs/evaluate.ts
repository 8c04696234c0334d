import * as vscode from 'vscode';
import { problemOf } from '../../interview/problem';
import { baselineOf, basesFor } from '../../workflows/runs/bases';
import { startEvaluation } from '../../workflows/runs/evaluating';
import { checkMayRun } from '../../workflows/runs/terms';
import { chooseSpec, type ReadSpec } from '../specs/spec-files';
import { literally } from './picks';
import { begin, proposal, type Parts } from './starting';

const TITLE = 'Evaluate Against a Spec';

async function typeBase(file: ReadSpec): Promise<string | undefined> {
  const typed = await vscode.window.showInputBox({
    title: TITLE,
    prompt: 'The branch, tag or commit that the work started from.',
    placeHolder: 'main',
    ignoreFocusOut: true,
    validateInput: (text) =>
      baselineOf(file.project, file, text.trim()).then(
        () => undefined,
        (error: unknown) => problemOf(error).cause,
      ),
  });
  return typed?.trim();
}

/** Asks only where there are commits to choose between. Undefined when the user gives up. */
async function pickBase(file: ReadSpec): Promise<{ base?: string } | undefined> {
  const [usual, ...others] = (await basesFor(file.project, file)).map(
    ({ commit, subject, age }) => ({
      commit,
      label: `$(git-commit) ${literally(subject)}`,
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
  const base = picked && (picked.commit ?? (await typeBase(file)));
  return base === undefined ? undefined : { base };
}

export async function evaluate(parts: Parts, argument: unknown): Promise<void> {
  const file = await chooseSpec(parts.projects, argument, TITLE);
  if (!file) return;
  const { project, path } = file;
  checkMayRun(project);
  const start = await pickBase(file);
  const checks = start && (await parts.approvals.ofChecks(proposal(parts, project, TITLE)));
  if (!checks) return;
  const terms = { ...checks, ...start };
  await begin(parts, () => startEvaluation(project, parts.frontEnd, path, terms));
}
