import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { OMC_STATE_FOLDER } from '../common/omc-paths';
import { ProblemError } from '../common/problem-error';
import { catchProblem } from './file-errors';
import { ProjectFiles } from './project-files';
import type { StateFile } from './state-file';
import { StateFolder } from './state-folder';

// A spare folder is named after its project's path, and a front end keeps them side by side. So the
// answers given after a project was renamed are in a spare folder that its new name does not lead to.

/** In a spare folder: the path of its project, once that was found to be missing. */
const MISSING_ROOT_FILE = `${OMC_STATE_FOLDER}/missing-root`;
const MAX_PATH_BYTES = 32_768;

export async function recordMissingRoot(spare: StateFolder, root: string): Promise<void> {
  await catchProblem(spare.files.write(MISSING_ROOT_FILE, root));
}

/** The copies of an interview in the spare folders of projects that are still missing. */
export async function findStrandedCopies(
  spare: StateFolder,
  id: string,
): Promise<{ folder: StateFolder; state: StateFile }[]> {
  const parent = path.dirname(spare.files.root);
  const found = (await readdir(parent).catch(() => [])).map(async (name) => {
    const folder = new StateFolder(path.join(parent, name));
    if (await folder.files.isAbsent(MISSING_ROOT_FILE)) return [];
    const root = await catchProblem(folder.files.read(MISSING_ROOT_FILE, MAX_PATH_BYTES));
    if (typeof root !== 'string' || !(await new ProjectFiles(root).isAbsent('.'))) return [];
    const state = await folder.read(id);
    return !state || state instanceof ProblemError ? [] : [{ folder, state }];
  });
  return (await Promise.all(found)).flat();
}
