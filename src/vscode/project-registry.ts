import { homedir } from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { DEFAULT_SETTINGS } from '../interview/interview-settings';
import { shortHash } from '../storage/slugify';
import { Project } from '../workflows/project';
import { getWorkspaceOptions } from './workspace-access';

function explicitSettings(folder: string | null): Record<string, unknown> {
  const scope = folder === null ? undefined : vscode.Uri.file(folder);
  const configuration = vscode.workspace.getConfiguration('deepInterview', scope);
  const valueOf = (key: string): unknown => {
    const set = configuration.inspect(key);
    if (key === 'autoExecuteOnComplete') return set?.globalValue;
    return set?.workspaceFolderValue ?? set?.workspaceValue ?? set?.globalValue;
  };
  return Object.fromEntries(Object.keys(DEFAULT_SETTINGS).map((key) => [key, valueOf(key)]));
}

/** A virtual folder has no path to read or write, so it counts as none. */
export function localFolders(): vscode.WorkspaceFolder[] {
  return (vscode.workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file');
}

export function projectName({ folder }: Project): string | null {
  return folder === null ? null : path.basename(folder);
}

export function projectFileUri(project: Project, file: string): vscode.Uri {
  return vscode.Uri.file(path.resolve(project.files.root, file));
}

/** The window's folders as projects, each made once. */
export class ProjectRegistry {
  private readonly known = new Map<string | null, Project>();
  private readonly chosen = new Set<string>();

  constructor(private readonly storage: vscode.Uri) {}

  at(folder: string | null): Project {
    const project =
      this.known.get(folder) ??
      new Project({
        folder,
        storage: path.join(this.storage.fsPath, folder === null ? 'no-folder' : shortHash(folder)),
        home: homedir(),
        explicitSettings: () => explicitSettings(folder),
        access: () => getWorkspaceOptions(folder === null ? undefined : vscode.Uri.file(folder)),
      });
    this.known.set(folder, project);
    return project;
  }

  /** Includes the one with no folder, and any chosen for a spec, so that none is out of reach. */
  all(): Project[] {
    const folders = new Set([...localFolders().map(({ uri }) => uri.fsPath), ...this.chosen, null]);
    return [...folders].map((folder) => this.at(folder));
  }

  /** Undefined for a document that is in no folder on disk. */
  containing(uri: vscode.Uri): Project | undefined {
    const folder = uri.scheme === 'file' ? vscode.workspace.getWorkspaceFolder(uri) : undefined;
    return folder && this.at(folder.uri.fsPath);
  }

  first(): Project {
    return this.at(localFolders()[0]?.uri.fsPath ?? null);
  }

  /** Undefined when there are several folders and the user picks none. */
  async choose(): Promise<Project | undefined> {
    const folders = localFolders();
    if (folders.length <= 1) return this.first();
    const picked = await vscode.window.showQuickPick(
      folders.map(({ name, uri }) => ({ label: name, description: uri.fsPath })),
      { title: 'Deep Interview', placeHolder: 'Which folder is this about?', ignoreFocusOut: true },
    );
    return picked && this.at(picked.description);
  }

  /** A folder for a spec: one of the window's, or else any on disk. */
  async chooseForSpec(): Promise<Project | undefined> {
    if (localFolders().length > 0) return this.choose();
    const [folder] =
      (await vscode.window.showOpenDialog({
        title: 'Choose a folder for the spec',
        openLabel: 'Write the spec here',
        canSelectFiles: false,
        canSelectFolders: true,
      })) ?? [];
    if (!folder) return undefined;
    this.chosen.add(folder.fsPath);
    return this.at(folder.fsPath);
  }
}
