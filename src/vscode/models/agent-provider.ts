import * as vscode from 'vscode';
import { installedAgents, KNOWN_AGENTS, type KnownAgent } from '../../agents/known-agents';
import { ProblemError } from '../../common/problem-error';
import { createAgentSource } from '../../models/agent-model';
import type { ModelSource } from '../../models/model-source';
import { findProgram } from '../../workspace/find-program';
import { localFolders } from '../project-registry';
import { readIdleTimeoutMs, type ModelSettings } from './model-settings';

/**
 * The installed agents whose program is outside every workspace folder. None in Restricted Mode.
 */
export async function listAgents(): Promise<KnownAgent[]> {
  if (!vscode.workspace.isTrusted) return [];
  const folders = localFolders().map(({ uri }) => uri.fsPath);
  const roots = folders.length > 0 ? folders : [vscode.env.appRoot];
  const [first = [], ...others] = await Promise.all(roots.map((root) => installedAgents(root)));
  return first.filter(({ command }) =>
    others.every((agents) => agents.some((agent) => agent.command[0] === command[0])),
  );
}

/** The agents whose own program is installed, but not the adapter that we drive it through. */
export async function listAgentsWithoutAdapter(installed: KnownAgent[]): Promise<KnownAgent[]> {
  if (!vscode.workspace.isTrusted) return [];
  const root = localFolders()[0]?.uri.fsPath ?? vscode.env.appRoot;
  const candidates = KNOWN_AGENTS.filter(
    ({ id, command }) => command[0].endsWith('-acp') && !installed.some((agent) => agent.id === id),
  );
  const programs = await Promise.all(
    candidates.map(({ id }) => findProgram(id, { root, env: process.env })),
  );
  return candidates.filter((_, index) => programs[index] !== undefined);
}

export function agentLabel(id: string): string {
  return KNOWN_AGENTS.find((agent) => agent.id === id)?.label ?? 'an unknown agent';
}

export function agentModelSource({ label, command }: KnownAgent): ModelSource {
  return createAgentSource({ label, command, idleTimeoutMs: readIdleTimeoutMs() });
}

export async function resolveAgentSource(settings: ModelSettings): Promise<ModelSource> {
  const isChosen = ({ id }: KnownAgent): boolean => id === settings.name;
  const installed = (await listAgents()).find(isChosen);
  if (installed) return agentModelSource(installed);
  const known = KNOWN_AGENTS.find(isChosen);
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
