import { homedir } from 'node:os';
import { resolveLaunch, type LaunchCommand } from '../../agents/launch-command';
import { waitAtMost } from '../../agents/process-tree';
import {
  detectInstalledTargets,
  findOmcPlugin,
  type DetectedTarget,
  type MachineInfo,
} from '../../handoff/detect-targets';
import { HANDOFF_TARGETS, type TargetId } from '../../handoff/handoff-targets';
import { ProblemError, type Problem } from '../../common/problem-error';
import { findProgram } from '../../workspace/find-program';
import type { Project } from '../project';
import type { PreparedHandoff } from './handoff-types';

/** Where agents are looked for. */
export type HostEnvironment = Omit<MachineInfo, 'root'>;

export function getMachineInfo(project: Project, host?: HostEnvironment): MachineInfo {
  return { home: homedir(), env: process.env, ...host, root: project.files.root };
}

export function detectTargets(
  project: Project,
  custom?: unknown,
  host?: HostEnvironment,
): Promise<DetectedTarget[]> {
  return detectInstalledTargets(getMachineInfo(project, host), custom);
}

export function checkHandoffAllowed(project: Project, target: TargetId): void {
  const workspace = project.workspace();
  if (!workspace) {
    throw new ProblemError(
      'no-folder',
      'An agent needs a folder to work in.',
      'Open a folder, then hand off.',
    );
  }
  if (workspace.isRestricted && target !== 'clipboard') {
    throw new ProblemError(
      'restricted-mode',
      'No agent is started in Restricted Mode.',
      'Trust this workspace, or hand off to the clipboard.',
    );
  }
}

/** What to start in the project's folder with `prepared.env` added, or the advice on installing it. */
export async function resolveHandoffLaunch(
  project: Project,
  { target, command, args }: PreparedHandoff,
  host?: HostEnvironment,
): Promise<LaunchCommand | { missing: Problem }> {
  if (command === null) throw new Error(`The target ${target} has no command.`);
  checkHandoffAllowed(project, target);
  const machine = getMachineInfo(project, host);
  const file = await findProgram(command, machine);
  const { advice } = HANDOFF_TARGETS[target];
  if (file === undefined) {
    const cause = `${command} was not found on PATH, outside the workspace.`;
    const remedy = command === 'omc' ? 'Update oh-my-claudecode to 4.13 or later.' : advice;
    return { missing: { cause, remedy } };
  }
  if (target === 'claude-omc' && !(await findOmcPlugin(machine))) {
    const cause = 'The oh-my-claudecode plugin is not installed, or is turned off.';
    return { missing: { cause, remedy: advice } };
  }
  return resolveLaunch(file, args, machine);
}

/** An agent with a bad flag or a broken install has failed by then. */
const START_UP_MS = 3000;

export const ENDED_AT_ONCE =
  'The agent ended as soon as it started, so it may not have taken the work.';

/**
 * Tells whether an agent that was just started is still running, and throws if it failed. `exit`
 * gives null after a signal.
 */
export async function checkAgentStarted(
  exit: Promise<number | null>,
  remedy: string,
): Promise<boolean> {
  await waitAtMost(START_UP_MS, exit);
  const code = await Promise.race([exit, Promise.resolve('running' as const)]);
  if (code === 'running' || code === 0) return code === 'running';
  const cause = `The agent ${describeExit(code)} as soon as it started, so nothing was handed off.`;
  throw new ProblemError('agent-failed', cause, remedy);
}

export function describeExit(code: number | null): string {
  return code === null ? 'was stopped' : `exited with ${code}`;
}
