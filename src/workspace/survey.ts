import type { Workspace } from './gate';

const MAX_FOLDERS = 2000;
const MAX_FILES = 20_000;

/** Other people's code and build output, in projects that do not ignore them. */
const NOT_THE_PROJECT =
  /(?:^|\/)(?:\.[^/]*|vendor|third_party|venv|site-packages|dist|target|obj|_build|Pods|coverage)$/;

export interface Survey {
  /** The shallowest first. */
  files: string[];
  notes: string[];
}

/** Walks the workspace level by level, so that what a limit cuts off is the deepest part. */
export async function survey(workspace: Workspace, signal?: AbortSignal): Promise<Survey> {
  const found: Survey = { files: [], notes: [] };
  const queue = [''];
  for (const [index, name] of queue.entries()) {
    signal?.throwIfAborted();
    if (index >= MAX_FOLDERS || found.files.length >= MAX_FILES) {
      found.notes.push(`The workspace is large: only its top ${index} folders were explored.`);
      break;
    }
    const folder = await workspace.list(name);
    if ('skipped' in folder) {
      found.notes.push(
        `The ${name === '' ? 'workspace folder' : `folder ${name}`} could not be read.`,
      );
      continue;
    }
    for (const file of folder.files) found.files.push(file);
    for (const inner of folder.folders) if (!NOT_THE_PROJECT.test(inner)) queue.push(inner);
  }
  return found;
}
