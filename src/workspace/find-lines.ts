import { classifyFile, type FileRole } from './file-roles';
import { countTerms } from './search/count-terms';
import type { TextFile, Workspace } from './workspace-reader';

const MAX_FILES = 200;
const ROLE_ORDER: FileRole[] = ['source', 'test', 'config', 'example', 'docs', 'foreign'];

export interface FoundLines {
  file: TextFile;
  /** From 0. */
  indexes: number[];
}

/**
 * The lines that hold any of the lower-case texts, source files first. `unopened` counts the
 * further files that hold one.
 */
export async function findLines(
  workspace: Workspace,
  files: string[],
  texts: string[],
  signal?: AbortSignal,
): Promise<{ found: FoundLines[]; unopened: number }> {
  const holders = [...(await countTerms(workspace, files, texts, signal))]
    .map(([path, counts]) => ({
      path,
      count: counts.reduce((sum, each) => sum + each, 0),
      rank: ROLE_ORDER.indexOf(classifyFile(path)),
    }))
    .filter(({ rank }) => rank !== -1)
    .sort((a, b) => a.rank - b.rank || b.count - a.count || (a.path < b.path ? -1 : 1));
  const found: FoundLines[] = [];
  for (const { path } of holders.slice(0, MAX_FILES)) {
    signal?.throwIfAborted();
    const file = await workspace.read(path);
    if ('skipped' in file) continue;
    const indexes = file.lines.flatMap((line, index) => {
      const lower = line.toLowerCase();
      return texts.some((text) => lower.includes(text)) ? [index] : [];
    });
    if (indexes.length > 0) found.push({ file, indexes });
  }
  return { found, unopened: Math.max(holders.length - MAX_FILES, 0) };
}
