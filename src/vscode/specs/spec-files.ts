import path from 'node:path';
import * as vscode from 'vscode';
import { isSpecOrPlanPath } from '../../common/omc-paths';
import { isResearchSpec } from '../../handoff/mission';
import { ProblemError } from '../../interview/problem';
import type { Project } from '../../workflows/project';
import { listSpecs, loadSpec, type LoadedSpec } from '../../workflows/specs';
import { openDocument } from '../documents';
import { checkEncoding } from '../encoding-check';
import { nameOf, uriIn, type Projects } from '../projects';

export interface SpecFile {
  project: Project;
  /** As `loadSpec` takes it. */
  path: string;
}

export type ReadSpec = SpecFile & LoadedSpec;

function unsavedDocument({ project, path: file }: SpecFile): vscode.TextDocument | undefined {
  const document = openDocument(uriIn(project, file).fsPath);
  return document?.isDirty ? document : undefined;
}

export async function save(file: SpecFile): Promise<void> {
  const document = unsavedDocument(file);
  if (!document) return;
  await checkEncoding(document);
  if (await document.save()) return;
  throw new ProblemError(
    'io-failed',
    `${file.path} could not be saved.`,
    'Save or revert it, then try again.',
  );
}

/** Plans, agents and exports read what is on disk. False when the user declines. */
export async function saveWithConsent(file: SpecFile): Promise<boolean> {
  if (!unsavedDocument(file)) return true;
  const answer = await vscode.window.showWarningMessage(
    `Save ${path.basename(file.path)} first?`,
    { modal: true, detail: 'It has unsaved changes, and only the saved file is read.' },
    'Save and Continue',
  );
  if (answer) await save(file);
  return answer !== undefined;
}

/** Reads the spec that a file is or names, once both are saved. */
export async function readSaved(file: SpecFile): Promise<ReadSpec | undefined> {
  const { project } = file;
  if (!(await saveWithConsent(file))) return undefined;
  const named = { project, path: (await loadSpec(project, file.path)).path };
  if (!(await saveWithConsent(named))) return undefined;
  return { project, ...(await loadSpec(project, named.path)) };
}

async function placed(projects: Projects, uri: vscode.Uri): Promise<SpecFile | undefined> {
  if (uri.scheme !== 'file') {
    throw new ProblemError(
      'wrong-file-type',
      'That file is not on disk.',
      'Save it in the project’s folder first.',
    );
  }
  const project = projects.holding(uri) ?? (await projects.choose());
  return project && { project, path: uri.fsPath };
}

export async function browse(
  projects: Projects,
  title: string,
  filters: Record<string, string[]>,
): Promise<SpecFile | undefined> {
  const [uri] = (await vscode.window.showOpenDialog({ title, filters })) ?? [];
  return uri && placed(projects, uri);
}

/** An entry under the specs, for a command that can do without one. */
interface Alternative {
  label: string;
  take: () => Promise<void>;
}

interface Offer {
  alternatives?: Alternative[];
  /** A research spec can only be handed off or exported. */
  withResearch?: boolean;
}

function fileInFront(): vscode.Uri | undefined {
  const { input } = vscode.window.tabGroups.activeTabGroup.activeTab ?? {};
  return input instanceof vscode.TabInputText ? input.uri : undefined;
}

/** Any Markdown or YAML file may be a spec, so the one in front is offered. */
function frontRows(projects: Projects): (vscode.QuickPickItem & { file: SpecFile })[] {
  const uri = fileInFront();
  const project = uri && /\.(?:md|ya?ml)$/i.test(uri.path) && projects.holding(uri);
  if (!project) return [];
  const file = { project, path: uri.fsPath };
  return [{ label: path.basename(uri.fsPath), description: 'the open file', file }];
}

async function pickSpec(
  projects: Projects,
  title: string,
  { alternatives = [], withResearch = false }: Offer,
): Promise<SpecFile | undefined> {
  const folders = projects.all().filter(({ folder }) => folder !== null);
  const lists = folders.map(async (project) =>
    (await listSpecs(project))
      .filter((file) => withResearch || !isResearchSpec(file))
      .map((file) => ({
        label: path.basename(file),
        description: folders.length > 1 ? (nameOf(project) ?? '') : '',
        file: { project, path: file },
      })),
  );
  const specs = [...(await Promise.all(lists)).flat(), ...frontRows(projects)];
  const picked = await vscode.window.showQuickPick(
    [...specs, { label: '$(folder-opened) Another file…', file: undefined }, ...alternatives],
    {
      title,
      placeHolder: specs.length > 0 ? 'Which spec?' : 'There is no spec in .omc/specs yet',
      ignoreFocusOut: true,
    },
  );
  if (!picked) return undefined;
  if ('take' in picked) return picked.take().then(() => undefined);
  return picked.file ?? browse(projects, title, { Specs: ['md', 'yaml', 'yml'] });
}

/** The argument is a file, or its row in the tree. Without one: the active spec or plan, or a pick. */
export async function chooseSpec(
  projects: Projects,
  argument: unknown,
  title: string,
  offer: Offer = {},
): Promise<ReadSpec | undefined> {
  const given = argument instanceof vscode.TreeItem ? argument.resourceUri : argument;
  const front = fileInFront();
  const active = front && isSpecOrPlanPath(front.path) && front;
  const uri = given instanceof vscode.Uri ? given : active;
  const file = await (uri ? placed(projects, uri) : pickSpec(projects, title, offer));
  return file && readSaved(file);
}
