import { ProblemError } from '../common/problem-error';
import { ProjectFiles } from '../storage/project-files';
import { InterviewStore } from '../storage/interview-store';
import { loadSettings, type LoadedSettings } from '../storage/load-settings';
import { secretsInCommand } from '../workspace/secrets/known-values';
import { createSecretMasker, type SecretMasker } from '../workspace/secrets/redact-secrets';
import { ProjectWorkspace } from '../workspace/project-workspace';
import type { Workspace, WorkspaceOptions } from '../workspace/workspace-reader';
import { listDecisions, readDecidedLines } from './decision-index';

export interface ProjectOptions {
  /** Null when no folder is open. */
  folder: string | null;
  /** The front end's own folder for this project, for what the workspace cannot take. */
  storage: string;
  home: string;
  /** What the user set in the editor, without defaults. */
  explicitSettings(): Record<string, unknown>;
  /** What may be read, and whether programs may be started to do it. */
  access(): WorkspaceOptions;
}

/** One workspace folder, or the lack of one, with everything kept for it. */
export class Project {
  readonly folder: string | null;
  /** Rooted in the folder, or else in the front end's storage. */
  readonly files: ProjectFiles;
  readonly store: InterviewStore;
  readonly home: string;

  constructor(private readonly options: ProjectOptions) {
    const root = options.folder ?? options.storage;
    this.folder = options.folder;
    this.home = options.home;
    this.files = new ProjectFiles(root, { createsRoot: options.folder === null });
    this.store = new InterviewStore({ root, spare: options.storage });
  }

  settings(): Promise<LoadedSettings> {
    const { folder: root, home } = this.options;
    return loadSettings({ root, home, explicit: this.options.explicitSettings() });
  }

  /** Masks by the rules, and wherever they turn up, the secrets of `.env` files and `commands`. */
  async secretMasker(commands: readonly string[] = []): Promise<SecretMasker> {
    const workspace = this.workspace();
    if (workspace) return workspace.secretMasker(commands);
    return createSecretMasker(commands.flatMap(secretsInCommand));
  }

  /** The patterns of the files that the user wants never to be read. */
  excluded(): string[] {
    return this.options.access().exclude ?? [];
  }

  /** For work that makes no sense without a folder. */
  openWorkspace(): Workspace {
    const workspace = this.workspace();
    if (workspace) return workspace;
    throw new ProblemError('no-folder', 'No folder is open.', "Open the project's folder first.");
  }

  /** A fresh one each time, because it keeps the ignore rules that it has read. */
  workspace(): Workspace | null {
    if (this.folder === null) return null;
    return new ProjectWorkspace(this.folder, this.options.access(), {
      listDecisions: (except) => listDecisions(this, { except }),
      readDecidedLines: (spec) => readDecidedLines(this, spec),
    });
  }
}
