import { isUnderOmc } from '../common/omc-paths';
import type { Workspace } from './workspace-reader';
import { forEachYielding } from './for-each-yielding';

const MAX_FILES = 300_000;
const MAX_FOLDERS = 60_000;
const FOLDERS_AT_ONCE = 16;

export interface WorkspaceFiles {
  files: string[];
  notes: string[];
}

/**
 * Every file that is neither ignored nor secret. Git lists them if it can, or else the folders are
 * walked.
 */
export async function listWorkspaceFiles(
  workspace: Workspace,
  signal?: AbortSignal,
): Promise<WorkspaceFiles> {
  const found: WorkspaceFiles = { files: [], notes: [] };
  const git = await workspace.gitListing(signal);
  await forEachYielding(git?.files ?? [], signal, (file) => {
    if (!isUnderOmc(file) && !workspace.refusalByName(file)) found.files.push(file);
  });
  await walk(
    workspace,
    git ? git.nested.map((folder) => folder.slice(0, -1)) : [''],
    found,
    signal,
  );
  return found;
}

/** Goes level by level, so that what a limit cuts off is the deepest part. */
async function walk(
  workspace: Workspace,
  queue: string[],
  found: WorkspaceFiles,
  signal?: AbortSignal,
): Promise<void> {
  let done = 0;
  while (done < queue.length) {
    signal?.throwIfAborted();
    if (done >= MAX_FOLDERS || found.files.length >= MAX_FILES) {
      found.notes.push(`The workspace is large: only its top ${done} folders were explored.`);
      return;
    }
    const names = queue.slice(done, done + FOLDERS_AT_ONCE);
    done += names.length;
    const listed = names.map(async (name) => ({ name, folder: await workspace.list(name) }));
    for (const { name, folder } of await Promise.all(listed)) {
      if (!('skipped' in folder)) {
        for (const file of folder.files) found.files.push(file);
        for (const inner of folder.folders) queue.push(inner);
      } else if (folder.skipped !== 'ignored' && folder.skipped !== 'secret') {
        const what = name === '' ? 'workspace folder' : `folder ${name}`;
        found.notes.push(`The ${what} could not be read.`);
      }
    }
  }
}
