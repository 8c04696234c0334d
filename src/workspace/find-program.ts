import * as fs from 'node:fs/promises';
import path from 'node:path';
import which from 'which';
import { relativePathInside } from './relative-paths';

export interface ProgramSearch {
  /** The workspace folder. Its files are data, even where PATH leads into it. */
  root: string;
  env: NodeJS.ProcessEnv;
}

/** The absolute path of a program, given by name or by absolute path, outside the workspace. */
export async function findProgram(
  name: string,
  search: ProgramSearch,
): Promise<string | undefined> {
  const { PATH, Path, PATHEXT: pathExt } = search.env;
  const options = { path: PATH ?? Path ?? '', pathExt, all: true, nothrow: true } as const;
  // Windows shows the current folder to `which`, whether or not PATH names it.
  const folders = options.path.split(path.delimiter).map((each) => each.replaceAll('"', ''));
  const isOnPath = (file: string): boolean =>
    folders.some((each) => path.isAbsolute(each) && path.relative(each, path.dirname(file)) === '');
  for (const file of (await which(name, options)) ?? []) {
    const isMeant = path.isAbsolute(file) && (path.isAbsolute(name) || isOnPath(file));
    if (isMeant && (await isOutside(search.root, file))) return file;
  }
  return undefined;
}

/** As written, and with the links of the file and of its folder followed. */
async function isOutside(root: string, file: string): Promise<boolean> {
  try {
    const realRoot = await fs.realpath(root);
    const reals = await Promise.all([fs.realpath(file), fs.realpath(path.dirname(file))]);
    const leadsInside = reals.some((real) => relativePathInside(realRoot, real) !== undefined);
    return relativePathInside(root, file) === undefined && !leadsInside;
  } catch {
    return false;
  }
}
