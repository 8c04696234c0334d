import * as vscode from 'vscode';
import { AGENTS, installedAgents, type Agent } from '../../agents/catalogue';
import { ProblemError } from '../../interview/problem';
import { agentSource } from '../../models/agent';
import type { ModelSource } from '../../models/source';
import { localFolders } from '../projects';
import type { ModelSettings } from './settings';

/** Those whose program lies in none of the window's folders. None in Restricted Mode. */
export async function listAgents(): Promise<Agent[]> {
  if (!vscode.workspace.isTrusted) return [];
  const folders = localFolders().map(({ uri }) => uri.fsPath);
  const roots = folders.length > 0 ? folders : [vscode.env.appRoot];
  const [first = [], ...others] = await Promise.all(roots.map((root) => installedAgents(root)));
  return first.filter(({ command }) =>
    others.every((agents) => agents.some((agent) => agent.command[0] === command[0])),
  );
}

export function labelOfAgent(id: string): string {
  return AGENTS.find((agent) => agent.id === id)?.label ?? 'an unknown agent';
}

export function sourceOf({ label, command }: Agent, idleTimeoutSeconds: number): ModelSource {
  return agentSource({ label, command, idleTimeoutMs: idleTimeoutSeconds * 1000 });
}

export async function sourceInAgent(settings: ModelSettings): Promise<ModelSource> {
  const isChosen = ({ id }: Agent): boolean => id === settings.name;
  const installed = (await listAgents()).find(isChosen);
  if (installed) return sourceOf(installed, settings.idleTimeoutSeconds);
  const known = AGENTS.find(isChosen);
  if (!known) {
    throw new ProblemError(
      'agent-not-found',
      `No agent is called "${settings.name}".`,
      'Choose one with Select Model.',
    );
  }
  if (vscode.workspace.isTrusted) {
    throw new ProblemError('agent-not-found', `${known.label} is not installed.`, known.install);
  }
  throw new ProblemError(
    'restricted-mode',
    `${known.label} is not started in Restricted Mode.`,
    'Trust this workspace, or choose another model with Select Model.',
  );
}
