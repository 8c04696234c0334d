import path from 'node:path';
import { MAX_BYTES } from '../common/limits';
import { checkNoConflict } from '../specs/parser/conflict-markers';
import type { Project } from './project';

const CHANGE_FILE =
  /^((?:.*\/)?openspec\/changes\/(?:archive\/)?[^/]+)\/(?:proposal\.md|specs\/.+\/spec\.md)$/;
const MAX_DEPTH = 3;

async function findDeltas(project: Project, folder: string, depth: number): Promise<string[]> {
  const names = depth < MAX_DEPTH ? await project.files.list(folder) : [];
  const found = names.map(async (name) =>
    name === 'spec.md'
      ? [`${folder}/${name}`]
      : findDeltas(project, `${folder}/${name}`, depth + 1),
  );
  return (await Promise.all(found)).flat();
}

/**
 * An OpenSpec change is one spec in several files: the proposal has the goal, and each file under
 * `specs/` has requirements. Given any of them, this gives all, the proposal first.
 */
export async function readChangeFiles(
  project: Project,
  file: string,
): Promise<{ path: string; text: string }[]> {
  const folder = path.isAbsolute(file) ? undefined : CHANGE_FILE.exec(file)?.[1];
  if (folder === undefined) return [];
  const paths = [`${folder}/proposal.md`, ...(await findDeltas(project, `${folder}/specs`, 0))];
  const files = paths.map(async (each) => {
    const text = await project.files.read(each, MAX_BYTES.spec);
    if (text !== undefined) checkNoConflict(text, each);
    return text === undefined ? [] : [{ path: each, text }];
  });
  return (await Promise.all(files)).flat();
}

export function joinChangeFiles(files: readonly { text: string }[]): string {
  return files.map(({ text }) => text).join('\n\n');
}
