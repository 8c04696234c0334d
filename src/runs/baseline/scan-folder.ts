import { createHash } from 'node:crypto';
import { createReadStream, type Dirent } from 'node:fs';
import * as fs from 'node:fs/promises';
import path from 'node:path';
import { decodeText } from '../../common/decode-text';
import { MAX_BYTES } from '../../common/limits';

const FILES_AT_ONCE = 32;
const NEVER_SCANNED = /^(?:\.git|\.hg|\.svn|\.omc|__pycache__)$/;

/** By path, a text that changes with a file's content, its link target or its executable bit. */
export type Fingerprints = Map<string, string>;

export interface FolderScan {
  files: string[];
  /** Folders of installed packages, which are not entered. */
  installed: string[];
}

export async function forEachInBatches<Entry>(
  entries: readonly Entry[],
  signal: AbortSignal,
  visit: (entry: Entry) => Promise<void>,
): Promise<void> {
  for (let done = 0; done < entries.length; done += FILES_AT_ONCE) {
    signal.throwIfAborted();
    // All must end before a failure is passed on, because the caller may then remove their folder.
    const results = await Promise.allSettled(entries.slice(done, done + FILES_AT_ONCE).map(visit));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

/** Every folder above these files. */
export function foldersOf(files: Iterable<string>): Set<string> {
  const folders = new Set<string>();
  for (const file of files) {
    for (let at = file.indexOf('/'); at !== -1; at = file.indexOf('/', at + 1))
      folders.add(file.slice(0, at));
  }
  return folders;
}

export function isInstallFolder(folder: string, entries: Dirent[]): boolean {
  return (
    path.basename(folder) === 'node_modules' ||
    entries.some(({ name }) => name === 'pyvenv.cfg' || name === 'conda-meta')
  );
}

/** Tools such as cargo and pytest tag the folders that they can make again. */
export function isCacheFolder(folder: string, entries: Dirent[]): boolean {
  if (path.basename(folder) === '__pycache__') return true;
  return !isInstallFolder(folder, entries) && entries.some(({ name }) => name === 'CACHEDIR.TAG');
}

/**
 * Lists what is on disk without asking git, whose answers an agent can change. Links are not
 * followed. Where `enters` has no opinion, all but caches and installed packages are entered.
 */
export async function scanFolder(
  root: string,
  signal: AbortSignal,
  enters: (folder: string) => Promise<boolean | undefined> | boolean | undefined,
): Promise<FolderScan> {
  const scan: FolderScan = { files: [], installed: [] };
  const queue = [''];
  for (const folder of queue) {
    signal.throwIfAborted();
    const entries = await fs
      .readdir(path.join(root, folder), { withFileTypes: true })
      .catch(() => []);
    const isEntered = folder === '' || (await enters(folder));
    const isInstalled = isInstallFolder(folder, entries);
    if (isInstalled && isEntered !== true) scan.installed.push(folder);
    if (!(isEntered ?? !(isInstalled || isCacheFolder(folder, entries)))) continue;
    for (const entry of entries.filter(({ name }) => !NEVER_SCANNED.test(name))) {
      const child = path.posix.join(folder, entry.name);
      if (entry.isDirectory()) queue.push(child);
      else if (entry.isFile() || entry.isSymbolicLink()) scan.files.push(child);
    }
  }
  return scan;
}

async function fingerprint(file: string): Promise<string> {
  const stats = await fs.lstat(file);
  if (stats.isSymbolicLink()) return `link:${await fs.readlink(file)}`;
  const hash = createHash('sha256');
  if (stats.size <= MAX_BYTES.workspaceFile) hash.update(await fs.readFile(file));
  else for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return `${stats.mode & 0o100 ? 'program' : 'file'}:${hash.digest('base64url')}`;
}

export function readFingerprint(root: string, file: string): Promise<string> {
  return fingerprint(path.join(root, file)).catch(() => 'unreadable');
}

export async function readFingerprints(
  root: string,
  files: string[],
  signal: AbortSignal,
): Promise<Fingerprints> {
  const found: Fingerprints = new Map();
  await forEachInBatches(files, signal, async (file) => {
    found.set(file, await readFingerprint(root, file));
  });
  return found;
}

export function differingPaths(before: Fingerprints, now: Fingerprints): string[] {
  const paths = new Set([...before.keys(), ...now.keys()]);
  return [...paths].filter((file) => before.get(file) !== now.get(file)).sort();
}

/** Unmasked, so it is only for comparing and restoring. Undefined for all but a small text file. */
export async function readRawText(root: string, file: string): Promise<string | undefined> {
  const place = path.join(root, file);
  const stats = await fs.lstat(place).catch(() => undefined);
  if (!stats?.isFile() || stats.size > MAX_BYTES.workspaceFile) return undefined;
  const text = await fs.readFile(place).then(decodeText, () => undefined);
  return typeof text === 'string' ? text : undefined;
}

/** Copies a file with its mode, or a link as a link. */
export async function copyEntry(from: string, to: string): Promise<void> {
  await fs.mkdir(path.dirname(to), { recursive: true });
  if ((await fs.lstat(from)).isSymbolicLink()) await fs.symlink(await fs.readlink(from), to);
  else await fs.copyFile(from, to, fs.constants.COPYFILE_FICLONE);
}
