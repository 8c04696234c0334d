import { rmdir, unlink } from 'node:fs/promises';
import path from 'node:path';
import { ProblemError } from '../../common/problem-error';
import { withFileErrors } from '../../storage/file-errors';
import type { Project } from '../project';
import { AGENT_CONFIGS, type ConnectableId } from './agent-configs';
import {
  listConnectedAgents,
  MAX_CONFIG_BYTES,
  readConfigFile,
  readConfigFiles,
} from './find-connections';
import { serverCommand } from './server-command';
import { refreshServerCopy, serverCopyPath, type ServerInstall } from './server-copy';
import { withServerEntry } from './server-entry';
import { isOwnSkill, SKILL_FILE } from './skill-file';

/** Undefined stands for no file. */
export interface ConfigChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

/** What the user sees before anything is written. */
export interface ConnectionPlan {
  changes: ConfigChange[];
  notes: string[];
}

export type ConfirmConnection = (plan: ConnectionPlan) => Promise<boolean>;
export type ConnectionOutcome = 'changed' | 'unchanged' | 'declined';

export function checkMayConnect(project: Project): void {
  if (!project.openWorkspace().isRestricted) return;
  throw new ProblemError(
    'restricted-mode',
    'No agent is connected in Restricted Mode.',
    'Trust this workspace first.',
  );
}

async function planSkill(
  { files }: Project,
  path: string,
  after: string | undefined,
): Promise<ConnectionPlan> {
  const before = await files.readChosen(path, MAX_CONFIG_BYTES);
  if (before !== undefined && !isOwnSkill(before))
    return { changes: [], notes: [`${path} has text of your own, and is left as it is.`] };
  return { changes: before === after ? [] : [{ path, before, after }], notes: [] };
}

async function hiddenFileNotes({ files }: Project, made: string): Promise<string[]> {
  const {
    label,
    files: [first, second],
  } = AGENT_CONFIGS.copilot;
  if (made !== first || second === undefined || (await files.isAbsent(second))) return [];
  return [`Once ${made} exists, ${label} no longer reads ${second}.`];
}

/** Also removes the folders that this leaves empty. */
async function removeFile({ files }: Project, file: string): Promise<void> {
  await withFileErrors(`remove ${file}`, () => unlink(path.join(files.root, file)));
  for (let folder = path.dirname(file); folder !== '.'; folder = path.dirname(folder))
    await rmdir(path.join(files.root, folder)).catch(() => undefined);
}

async function applyChanges(project: Project, changes: readonly ConfigChange[]): Promise<void> {
  for (const { path, before } of changes) {
    if ((await project.files.readChosen(path, MAX_CONFIG_BYTES)) === before) continue;
    throw new ProblemError(
      'out-of-date',
      `${path} has changed since the difference was shown.`,
      'Run the command again. Nothing was changed.',
    );
  }
  for (const { path, after } of changes) {
    if (after === undefined) await removeFile(project, path);
    else await project.files.rewrite(path, after, { isChosen: true });
  }
}

/** Gives an agent the server and the skill, in the project's own files. */
export async function connectAgent(
  project: Project,
  id: ConnectableId,
  install: ServerInstall,
  confirm: ConfirmConnection,
): Promise<ConnectionOutcome> {
  checkMayConnect(project);
  const file = await readConfigFile(project, id);
  const server = serverCommand(serverCopyPath(install), project.files.root);
  const after = withServerEntry(file, file.agent.entry(server));
  const plan = await planSkill(project, file.agent.skill, SKILL_FILE);
  if (after !== file.text) {
    plan.changes.unshift({ path: file.path, before: file.text, after });
    plan.notes.unshift(
      `${file.path} is often committed, and this entry holds paths that work only on this machine. Keep it out of your commits.`,
    );
  }
  if (file.text === undefined) plan.notes.push(...(await hiddenFileNotes(project, file.path)));
  if (plan.changes.length > 0 && !(await confirm(plan))) return 'declined';
  await refreshServerCopy(install);
  await applyChanges(project, plan.changes);
  return plan.changes.length > 0 ? 'changed' : 'unchanged';
}

/** The copy of the server stays, since other projects may name it. */
export async function disconnectAgent(
  project: Project,
  id: ConnectableId,
  confirm: ConfirmConnection,
): Promise<ConnectionOutcome> {
  const file = await readConfigFile(project, id);
  const { skill } = file.agent;
  // A file that is read first may have been made since the entry was added to another.
  const removals = (await readConfigFiles(project, id)).flatMap((each): ConfigChange[] => {
    const after = withServerEntry(each, undefined);
    return after === each.text
      ? []
      : [{ path: each.path, before: each.text, after: after || undefined }];
  });
  const connected = await listConnectedAgents(project);
  const others = await Promise.all(connected.map((other) => readConfigFile(project, other)));
  const sharer = others.find(
    ({ path, agent }) => path !== file.path && agent.skill === skill,
  )?.agent;
  const plan: ConnectionPlan = sharer
    ? { changes: [], notes: [`${skill} stays, because ${sharer.label} uses it.`] }
    : await planSkill(project, skill, undefined);
  plan.changes.unshift(...removals);
  for (const { path, agent } of others) {
    if (path === file.path && agent !== file.agent)
      plan.notes.push(`${agent.label} reads ${path} too, and is disconnected with it.`);
  }
  if (plan.changes.length === 0) return 'unchanged';
  if (!(await confirm(plan))) return 'declined';
  await applyChanges(project, plan.changes);
  return 'changed';
}
