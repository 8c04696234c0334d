import * as vscode from 'vscode';
import { checkTeamSize, DEFAULT_TEAM_SIZE } from '../../handoff/handoff-invocation';
import { checkMaxRuntime, DEFAULT_MAX_RUNTIME } from '../../handoff/research-mission';
import { parseTask } from '../../handoff/parse-task';
import { toProblem } from '../../common/problem-error';
import type { BuildOption } from '../../protocol';
import type { HandoffMode } from '../../storage/handoff-records';
import type { HandoffRequest } from '../../workflows/handoffs/handoff-types';

type ModeOptions = Pick<HandoffRequest, 'teamSize' | 'maxRuntime'>;

/** An input box's validation, from a check that throws. */
export function toInputValidator(
  check: (text: string) => unknown,
): (text: string) => string | undefined {
  return (text) => {
    try {
      check(text);
      return undefined;
    } catch (error) {
      const { cause, remedy } = toProblem(error);
      return `${cause} ${remedy}`;
    }
  };
}

export async function pickBuildOption<Id>(
  title: string,
  buildOptions: (Omit<BuildOption, 'id'> & { id: Id })[],
): Promise<Id | undefined> {
  if (buildOptions.length === 1) return buildOptions[0]?.id;
  const items = buildOptions.map(({ id, icon, name, summary }, index) => ({
    id,
    label: name,
    iconPath: new vscode.ThemeIcon(icon),
    description: index === 0 ? 'recommended' : '',
    detail: summary,
  }));
  const options = { title, placeHolder: 'How should it be built?', ignoreFocusOut: true };
  return (await vscode.window.showQuickPick(items, options))?.id;
}

export async function askForHandoffTask(): Promise<string | undefined> {
  return vscode.window.showInputBox({
    title: 'Hand Off a Task',
    prompt: 'What should the agent do? Name a file, a symbol, an error or a test if you can.',
    ignoreFocusOut: true,
    validateInput: toInputValidator(parseTask),
  });
}

/** What a mode needs besides a target. Undefined when the user gives up. */
export async function askForModeOptions(mode: HandoffMode): Promise<ModeOptions | undefined> {
  if (mode === 'team') {
    const size = await vscode.window.showInputBox({
      title: 'Team',
      prompt: 'How many agents should work in parallel?',
      value: String(DEFAULT_TEAM_SIZE),
      ignoreFocusOut: true,
      validateInput: toInputValidator((text) => {
        checkTeamSize(Number(text));
      }),
    });
    return size === undefined ? undefined : { teamSize: Number(size) };
  }
  if (mode !== 'autoresearch') return {};
  const time = await vscode.window.showInputBox({
    title: 'Autoresearch',
    prompt: 'How long may it run? For example 90m or 2h.',
    value: DEFAULT_MAX_RUNTIME,
    ignoreFocusOut: true,
    validateInput: toInputValidator((text) => {
      checkMaxRuntime(text.trim());
    }),
  });
  return time === undefined ? undefined : { maxRuntime: time.trim() };
}
