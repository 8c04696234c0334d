import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Project } from '../../src/workflows/project';
import { changedSourceFiles, exportParent, findGitDirectory, type Clones } from './repository';
import type { Scenario } from './scenario';

export interface Scratch {
  /** The copy of the scenario's workspace. */
  folder: string;
  project: Project;
  /** The existing source files that the real commit changed. Empty without a repository. */
  changed: string[];
}

async function copyWorkspace({ workspace = {} }: Scenario, folder: string): Promise<void> {
  if (typeof workspace === 'string') {
    const filter = (file: string): boolean => path.basename(file) !== 'node_modules';
    return cp(workspace, folder, { recursive: true, filter, verbatimSymlinks: true });
  }
  for (const [file, text] of Object.entries(workspace)) {
    await mkdir(path.dirname(path.join(folder, file)), { recursive: true });
    await writeFile(path.join(folder, file), text);
  }
}

function openProject(folder: string, base: string): Project {
  return new Project({
    folder,
    storage: path.join(base, 'storage'),
    home: path.join(base, 'home'),
    explicitSettings: () => ({}),
    access: () => ({ mayRunProcesses: true }),
  });
}

/** Does `work` in a copy of the scenario's workspace, and removes the copy. */
export async function withScratch(
  scenario: Scenario,
  clones: Clones,
  work: (scratch: Scratch) => Promise<void>,
): Promise<void> {
  const base = await mkdtemp(path.join(tmpdir(), 'deep-interview-trial-'));
  const folder = path.join(base, 'workspace');
  const scratch: Scratch = { folder, project: openProject(folder, base), changed: [] };
  const { repository } = scenario;
  try {
    await mkdir(folder);
    if (repository) {
      const gitDirectory = await findGitDirectory(repository, clones);
      await exportParent(gitDirectory, repository, folder);
      scratch.changed = await changedSourceFiles(gitDirectory, repository);
    } else await copyWorkspace(scenario, folder);
    await work(scratch);
  } finally {
    await rm(base, { recursive: true, force: true, maxRetries: 3 });
  }
}
