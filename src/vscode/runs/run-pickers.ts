import * as vscode from 'vscode';
import { KNOWN_AGENTS, splitCommand } from '../../agents/known-agents';
import { ProblemError } from '../../common/problem-error';
import { toInputValidator } from '../handoff/handoff-inputs';
import { listAgents } from '../models/agent-provider';
import { readCustomAgent, saveCustomAgent } from './run-settings';

const CUSTOM = 'custom';

export interface PickedAgent {
  id: string;
  command: string[];
}

export interface CommandCandidate {
  command: string;
  isTicked: boolean;
  isProposed: boolean;
}

/** A quick pick would draw the shell's `$(name)` as an icon. */
export function escapeIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, '\\$&');
}

async function askForAgentCommand(title: string): Promise<string | undefined> {
  const typed = await vscode.window.showInputBox({
    title,
    prompt: 'A command that speaks the Agent Client Protocol. It is saved in your user settings.',
    placeHolder: 'my-agent --acp',
    value: readCustomAgent(),
    ignoreFocusOut: true,
    validateInput: toInputValidator(splitCommand),
  });
  if (typed !== undefined) await saveCustomAgent(typed);
  return typed;
}

/** The last one used comes first, and those that are not installed come last, with how to get them. */
export async function pickAgent(
  title: string,
  last: string | undefined,
): Promise<PickedAgent | undefined> {
  const installed = await listAgents();
  const custom = readCustomAgent();
  const ready = [
    ...installed.map(({ id, label, command }) => ({ id, label, description: command.join(' ') })),
    ...(custom ? [{ id: CUSTOM, label: 'Your command', description: escapeIcons(custom) }] : []),
  ].sort((a, b) => Number(b.id === last) - Number(a.id === last));
  const missing = KNOWN_AGENTS.filter(({ id }) => !installed.some((agent) => agent.id === id));
  const picked = await vscode.window.showQuickPick<vscode.QuickPickItem & { id?: string }>(
    [
      ...ready,
      { label: '$(edit) Another ACP command…' },
      { label: 'Not installed', kind: vscode.QuickPickItemKind.Separator },
      ...missing.map(({ id, label, install }) => ({ id, label, description: install })),
    ],
    { title, placeHolder: 'Which agent does the work?', ignoreFocusOut: true },
  );
  if (!picked) return undefined;
  const absent = missing.find(({ id }) => id === picked.id);
  if (absent)
    throw new ProblemError('agent-not-found', `${absent.label} is not installed.`, absent.install);
  const agent = installed.find(({ id }) => id === picked.id);
  if (agent) return agent;
  const line = picked.id === CUSTOM ? custom : await askForAgentCommand(title);
  return line === undefined ? undefined : { id: CUSTOM, command: splitCommand(line) };
}

/** Ends at OK, or as soon as the entry for adding a command is ticked. */
function showCommandPicker(
  title: string,
  candidates: CommandCandidate[],
): Promise<{ candidates: CommandCandidate[]; adds: boolean } | undefined> {
  const add = { label: '$(add) Add a command of your own…', alwaysShow: true };
  const items = candidates.map((candidate) => ({
    label: escapeIcons(candidate.command),
    description: candidate.isProposed ? 'from this workspace' : 'yours',
    candidate,
  }));
  const pick = vscode.window.createQuickPick();
  pick.title = title;
  pick.placeholder = 'Which commands must pass? They run in this order.';
  pick.canSelectMany = true;
  pick.ignoreFocusOut = true;
  pick.items = [...items, add];
  pick.selectedItems = items.filter(({ candidate }) => candidate.isTicked);
  return new Promise((resolve) => {
    const finish = (): void => {
      const ticked = new Set(pick.selectedItems);
      const chosen = items.map((item) => ({ ...item.candidate, isTicked: ticked.has(item) }));
      resolve({ candidates: chosen, adds: ticked.has(add) });
      pick.hide();
    };
    pick.onDidAccept(finish);
    pick.onDidChangeSelection((selected) => {
      if (selected.includes(add)) finish();
    });
    pick.onDidHide(() => {
      resolve(undefined);
      pick.dispose();
    });
    pick.show();
  });
}

export async function pickCommands(
  title: string,
  offered: CommandCandidate[],
): Promise<CommandCandidate[] | undefined> {
  const picked = await showCommandPicker(title, offered);
  if (!picked?.adds) return picked?.candidates;
  const typed = await vscode.window.showInputBox({
    title,
    prompt: 'A shell command that exits with 0 when the work is right.',
    ignoreFocusOut: true,
  });
  const command = typed?.trim();
  if (!command) return pickCommands(title, picked.candidates);
  const others = picked.candidates.filter((each) => each.command !== command);
  return pickCommands(title, [...others, { command, isTicked: true, isProposed: false }]);
}
