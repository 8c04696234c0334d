import * as vscode from 'vscode';
import { AGENTS, splitCommand } from '../../agents/catalogue';
import { ProblemError } from '../../interview/problem';
import { refusalBy } from '../handoff/choices';
import { listAgents } from '../models/agent-model';
import { customAgent, saveCustomAgent } from './settings';

const CUSTOM = 'custom';

export interface PickedAgent {
  id: string;
  command: string[];
}

export interface Candidate {
  command: string;
  isTicked: boolean;
  isProposed: boolean;
}

/** A quick pick would draw the shell's `$(name)` as an icon. */
export function literally(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, '\\$&');
}

async function typeAgent(title: string): Promise<string | undefined> {
  const typed = await vscode.window.showInputBox({
    title,
    prompt: 'A command that speaks the Agent Client Protocol. It is saved in your user settings.',
    placeHolder: 'my-agent --acp',
    value: customAgent(),
    ignoreFocusOut: true,
    validateInput: refusalBy(splitCommand),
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
  const custom = customAgent();
  const ready = [
    ...installed.map(({ id, label, command }) => ({ id, label, description: command.join(' ') })),
    ...(custom ? [{ id: CUSTOM, label: 'Your command', description: literally(custom) }] : []),
  ].sort((a, b) => Number(b.id === last) - Number(a.id === last));
  const missing = AGENTS.filter(({ id }) => !installed.some((agent) => agent.id === id));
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
  const line = picked.id === CUSTOM ? custom : await typeAgent(title);
  return line === undefined ? undefined : { id: CUSTOM, command: splitCommand(line) };
}

/** Ends at OK, or as soon as the entry for adding a command is ticked. */
function tick(
  title: string,
  candidates: Candidate[],
): Promise<{ candidates: Candidate[]; adds: boolean } | undefined> {
  const add = { label: '$(add) Add a command of your own…', alwaysShow: true };
  const items = candidates.map((candidate) => ({
    label: literally(candidate.command),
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
  offered: Candidate[],
): Promise<Candidate[] | undefined> {
  const picked = await tick(title, offered);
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
