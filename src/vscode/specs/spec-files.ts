import path from 'node:path';
import * as vscode from 'vscode';
import { isSpecOrPlanPath } from '../../common/omc-paths';
import { isResearchSpec } from '../../handoff/research-mission';
import { ProblemError } from '../../common/problem-error';
import type { Project } from '../../workflows/project';
import { listSpecs, loadSpec, type LoadedSpec } from '../../workflows/load-spec';
import { findOpenDocument } from '../document-opener';
import { checkEncoding } from '../encoding-check';
import { projectName, projectFileUri, type ProjectRegistry } from '../project-registry';

/** Where Spec Kit, Kiro and OpenSpec keep theirs. The title bar's buttons in the manifest match. */
const OTHER_TOOLS_SPEC = /\/(?:specs|openspec)\/.+\/(?:spec|requirements|proposal)\.md$/;

export interface SpecFile {
  project: Project;
  /** As `loadSpec` takes it. */
  path: string;
}

export type LoadedSpecFile = SpecFile & LoadedSpec;

function unsavedDocument({ project, path: file }: SpecFile): vscode.TextDocument | undefined {
  const document = findOpenDocument(projectFileUri(project, file).fsPath);
  return document?.isDirty ? document : undefined;
}

export async function saveIfDirty(file: SpecFile): Promise<void> {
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
export async function confirmAndSave(file: SpecFile): Promise<boolean> {
  if (!unsavedDocument(file)) return true;
  const answer = await vscode.window.showWarningMessage(
    `Save ${path.basename(file.path)} first?`,
    { modal: true, detail: 'It has unsaved changes, and only the saved file is read.' },
    'Save and Continue',
  );
  if (answer) await saveIfDirty(file);
  return answer !== undefined;
}

/** Reads the spec that a file is or names, once both are saved. */
export async function saveAndLoadSpec(file: SpecFile): Promise<LoadedSpecFile | undefined> {
  const { project } = file;
  if (!(await confirmAndSave(file))) return undefined;
  const named = { project, path: (await loadSpec(project, file.path)).path };
  if (!(await confirmAndSave(named))) return undefined;
  return { project, ...(await loadSpec(project, named.path)) };
}

async function toSpecFile(
  projects: ProjectRegistry,
  uri: vscode.Uri,
): Promise<SpecFile | undefined> {
  if (uri.scheme !== 'file') {
    throw new ProblemError(
      'wrong-file-type',
      'That file is not on disk.',
      'Save it in the project’s folder first.',
    );
  }
  const project = projects.containing(uri) ?? (await projects.choose());
  return project && { project, path: uri.fsPath };
}

export async function browseForFile(
  projects: ProjectRegistry,
  title: string,
  filters: Record<string, string[]>,
): Promise<SpecFile | undefined> {
  const [uri] = (await vscode.window.showOpenDialog({ title, filters })) ?? [];
  return uri && toSpecFile(projects, uri);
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

function activeFileUri(): vscode.Uri | undefined {
  const { input } = vscode.window.tabGroups.activeTabGroup.activeTab ?? {};
  return input instanceof vscode.TabInputText ? input.uri : undefined;
}

/** Any Markdown or YAML file may be a spec, so the active one is offered too. */
function activeFileItems(projects: ProjectRegistry): (vscode.QuickPickItem & { file: SpecFile })[] {
  const uri = activeFileUri();
  const project = uri && /\.(?:md|ya?ml)$/i.test(uri.path) && projects.containing(uri);
  if (!project) return [];
  const file = { project, path: uri.fsPath };
  return [{ label: path.basename(uri.fsPath), description: 'the open file', file }];
}

async function pickSpec(
  projects: ProjectRegistry,
  title: string,
  { alternatives = [], withResearch = false }: Offer,
): Promise<SpecFile | undefined> {
  const folders = projects.all().filter(({ folder }) => folder !== null);
  const lists = folders.map(async (project) =>
    (await listSpecs(project))
      .filter((file) => withResearch || !isResearchSpec(file))
      .map((file) => ({
        label: path.basename(file),
        description: folders.length > 1 ? (projectName(project) ?? '') : '',
        file: { project, path: file },
      })),
  );
  const specs = [...(await Promise.all(lists)).flat(), ...activeFileItems(projects)];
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
  return picked.file ?? browseForFile(projects, title, { Specs: ['md', 'yaml', 'yml'] });
}

/** The argument is a file, or its row in the tree. Without one: the active spec or plan, or a pick. */
export async function chooseSpecFile(
  projects: ProjectRegistry,
  argument: unknown,
  title: string,
  offer: Offer = {},
): Promise<SpecFile | undefined> {
  const given = argument instanceof vscode.TreeItem ? argument.resourceUri : argument;
  const front = activeFileUri();
  const active =
    front && (isSpecOrPlanPath(front.path) || OTHER_TOOLS_SPEC.test(front.path)) && front;
  const uri = given instanceof vscode.Uri ? given : active;
  return uri ? toSpecFile(projects, uri) : pickSpec(projects, title, offer);
}

/** The same, for a command that builds from the saved spec. */
export async function chooseSpec(
  ...choice: Parameters<typeof chooseSpecFile>
): Promise<LoadedSpecFile | undefined> {
  const file = await chooseSpecFile(...choice);
  return file && saveAndLoadSpec(file);
}
