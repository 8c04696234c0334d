import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { ProblemError } from '../../src/common/problem-error';
import { classifyFile, isCodeFile } from '../../src/workspace/file-roles';
import type { Repository } from './scenario';

/** From owner/name to the path of a clone, which may be bare. */
export type Clones = ReadonlyMap<string, string>;

async function git(clone: string, args: string[], env = {}): Promise<string> {
  const options = { env: { ...process.env, ...env }, maxBuffer: 64 * 1024 * 1024 };
  return (await promisify(execFile)('git', ['-C', clone, ...args], options)).stdout;
}

/** The git directory of a clone that holds both commits. */
export async function findGitDirectory(repository: Repository, clones: Clones): Promise<string> {
  const { name, parent, feature } = repository;
  const clone = clones.get(name);
  const remedy = `Pass --repo ${name}=PATH, for a clone with its whole history.`;
  if (!clone) throw new ProblemError('invalid-input', `No clone of ${name} was given.`, remedy);
  try {
    for (const commit of [parent, feature])
      await git(clone, ['cat-file', '-e', `${commit}^{tree}`]);
    return (await git(clone, ['rev-parse', '--absolute-git-dir'])).trim();
  } catch {
    const cause = `${clone} is not a git repository with the commits ${parent} and ${feature}.`;
    throw new ProblemError('invalid-input', cause, remedy);
  }
}

/**
 * Writes the parent's tree into `folder`, with no history that could give the feature away. It uses
 * an index of its own, so the clone is untouched. `git archive` would omit `export-ignore` files.
 */
export async function exportParent(
  gitDirectory: string,
  { parent }: Repository,
  folder: string,
): Promise<void> {
  const env = {
    GIT_DIR: gitDirectory,
    GIT_WORK_TREE: folder,
    GIT_INDEX_FILE: path.join(path.dirname(folder), 'index'),
  };
  await git(folder, ['read-tree', parent], env);
  await git(folder, ['checkout-index', '--all'], env);
}

/** A folder named `benchmark` or `demo` may hold the product itself, so such code counts too. */
function isSource(file: string): boolean {
  return isCodeFile(file) && ['source', 'example'].includes(classifyFile(file));
}

/** The source files of the parent that the feature edited, moved or deleted. */
export async function changedSourceFiles(
  gitDirectory: string,
  { parent, feature }: Repository,
): Promise<string[]> {
  const flags = ['-r', '-z', '--name-only', '--no-renames', '--diff-filter=MD'];
  const names = await git(gitDirectory, ['diff-tree', ...flags, parent, feature]);
  return names.split('\0').filter((file) => isSource(file));
}
