import { homedir } from 'node:os';
import { launchable, type Launch } from '../../agents/launch-command';
import { detect, findOmc, type DetectedTarget, type Machine } from '../../handoff/installed';
import { TARGETS, type TargetId } from '../../handoff/targets';
import { ProblemError, type Problem } from '../../interview/problem';
import { findProgram } from '../../workspace/find-program';
import type { Project } from '../project';
import type { PreparedHandoff } from './prepared';

/** Where agents are looked for. */
export type Host = Omit<Machine, 'root'>;

export function machineOf(project: Project, host?: Host): Machine {
  return { home: homedir(), env: process.env, ...host, root: project.files.root };
}

export function detectTargets(
  project: Project,
  custom?: unknown,
  host?: Host,
): Promise<DetectedTarget[]> {
  return detect(machineOf(project, host), custom);
}

export function checkAccess(project: Project, target: TargetId): void {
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
export async function launchOf(
  project: Project,
  { target, command, args }: PreparedHandoff,
  host?: Host,
): Promise<Launch | { missing: Problem }> {
  if (command === null) throw new Error(`The target ${target} has no command.`);
  checkAccess(project, target);
  const machine = machineOf(project, host);
  const file = await findProgram(command, machine);
  const { advice } = TARGETS[target];
  if (file === undefined) {
    const cause = `${command} was not found on PATH, outside the workspace.`;
    const remedy = command === 'omc' ? 'Update oh-my-claudecode to 4.13 or later.' : advice;
    return { missing: { cause, remedy } };
  }
  if (target === 'claude-omc' && !(await findOmc(machine))) {
    const cause = 'The oh-my-claudecode plugin is not installed, or is turned off.';
    return { missing: { cause, remedy: advice } };
  }
  return launchable(file, args, machine);
}
