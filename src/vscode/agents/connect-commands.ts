import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import * as vscode from 'vscode';
import { ProblemError } from '../../common/problem-error';
import {
  AGENT_CONFIGS,
  CONNECTABLE_IDS,
  type ConnectableId,
} from '../../workflows/connect/agent-configs';
import {
  checkMayConnect,
  type ConfigChange,
  type ConfirmConnection,
  connectAgent,
  disconnectAgent,
} from '../../workflows/connect/connect-agent';
import { listConnectedAgents } from '../../workflows/connect/find-connections';
import type { ServerInstall } from '../../workflows/connect/server-copy';
import type { Project } from '../../workflows/project';
import type { CommandHandlers } from '../contribution-ids';
import { type DocumentOpener, unsavedText } from '../document-opener';
import { projectFileUri, type ProjectRegistry } from '../project-registry';

/** The quick pick lies over the first lines of the editor. */
const ROOM_FOR_QUESTION = '\n'.repeat(5);

interface Services {
  projects: ProjectRegistry;
  documents: DocumentOpener;
  install: ServerInstall;
}

async function pickAgent(
  title: string,
  offered: readonly ConnectableId[],
  connected: readonly ConnectableId[] = [],
): Promise<ConnectableId | undefined> {
  const items = offered.map((id) => {
    const { label } = AGENT_CONFIGS[id];
    return { id, label, description: connected.includes(id) ? 'connected' : '' };
  });
  const options = { title, placeHolder: 'You will see the change first', ignoreFocusOut: true };
  return (await vscode.window.showQuickPick(items, options))?.id;
}

function toPatch({ path, before, after }: ConfigChange): string {
  const name = (text: string | undefined): string => (text === undefined ? '(no file)' : path);
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  const sides = [name(before), name(after), before ?? '', after ?? ''] as const;
  return createTwoFilesPatch(...sides, undefined, undefined, options);
}

function checkSaved(project: Project, changes: readonly ConfigChange[]): void {
  const unsaved = changes.find(
    ({ path }) => unsavedText(projectFileUri(project, path).fsPath) !== undefined,
  );
  if (!unsaved) return;
  throw new ProblemError(
    'out-of-date',
    `${unsaved.path} has unsaved changes.`,
    'Save or revert it, then run the command again.',
  );
}

/** A dialog would stop the difference scrolling, and a notification would go before it was read. */
function confirmWithDiff(
  documents: DocumentOpener,
  project: Project,
  verb: string,
  label: string,
): ConfirmConnection {
  return async ({ changes, notes }) => {
    checkSaved(project, changes);
    const text = ROOM_FOR_QUESTION + changes.map(toPatch).join('\n');
    await documents.showUnwritten(`${verb} ${label}.diff`, text);
    const choice = await vscode.window.showQuickPick([verb, 'Cancel'], {
      title: notes.join(' '),
      placeHolder: `${verb} ${label} with the changes shown?`,
      ignoreFocusOut: true,
    });
    await documents.closePreviews();
    if (choice !== verb) return false;
    checkSaved(project, changes);
    return true;
  };
}

export function connectCommands({
  projects,
  documents,
  install,
}: Services): Pick<CommandHandlers, 'connectAgent' | 'disconnectAgent'> {
  const tell = (text: string): void => void vscode.window.showInformationMessage(text);
  return {
    async connectAgent() {
      const project = await projects.choose();
      if (!project) return;
      checkMayConnect(project);
      const connected = await listConnectedAgents(project);
      const id = await pickAgent('Connect an Agent', CONNECTABLE_IDS, connected);
      if (!id) return;
      const { label, next } = AGENT_CONFIGS[id];
      const confirm = confirmWithDiff(documents, project, 'Connect', label);
      const outcome = await connectAgent(project, id, install, confirm);
      if (outcome === 'changed') tell(`${label} is connected. ${next}`);
      if (outcome === 'unchanged') tell(`${label} is connected already.`);
    },
    async disconnectAgent() {
      const project = await projects.choose();
      if (!project) return;
      const connected = await listConnectedAgents(project);
      // All are offered, so that a file that no longer parses gets its error.
      const offered = [...new Set([...connected, ...CONNECTABLE_IDS])];
      const id = await pickAgent('Disconnect an Agent', offered, connected);
      if (!id) return;
      const { label } = AGENT_CONFIGS[id];
      const confirm = confirmWithDiff(documents, project, 'Disconnect', label);
      const outcome = await disconnectAgent(project, id, confirm);
      if (outcome === 'changed') tell(`${label} is disconnected.`);
      if (outcome === 'unchanged') tell(`${label} is not connected in this folder.`);
    },
  };
}
