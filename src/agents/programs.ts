import * as fs from 'node:fs/promises';
import path from 'node:path';
import which from 'which';
import { isBatchFile, shimTarget, throughCmd, type Launch } from './windows';

export type { Launch };

export interface Search {
  /** The workspace folder. Its files are data, even where PATH leads into it. */
  root: string;
  env: NodeJS.ProcessEnv;
}

/** The absolute path of a program, given by name or by absolute path, outside the workspace. */
export async function findProgram(name: string, search: Search): Promise<string | undefined> {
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

/** What starts a found program so that each argument arrives as it is. */
export async function launchable(file: string, args: string[], search: Search): Promise<Launch> {
  if (process.platform !== 'win32' || !isBatchFile(file)) return { file, args, isVerbatim: false };
  const target = shimTarget(file, await fs.readFile(file, 'utf8'));
  if (target?.kind === 'program') return { file: target.file, args, isVerbatim: false };
  const beside = path.join(path.dirname(file), 'node.exe');
  const node =
    target && ((await findProgram(beside, search)) ?? (await findProgram('node.exe', search)));
  if (target && node) return { file: node, args: [target.file, ...args], isVerbatim: false };
  return throughCmd(file, args, search.env.SystemRoot);
}

/** As written, and with the links of the file and of its folder followed. */
async function isOutside(root: string, file: string): Promise<boolean> {
  try {
    const realRoot = await fs.realpath(root);
    const reals = await Promise.all([fs.realpath(file), fs.realpath(path.dirname(file))]);
    return !contains(root, file) && !reals.some((real) => contains(realRoot, real));
  } catch {
    return false;
  }
}

function contains(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}
