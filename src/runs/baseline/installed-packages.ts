import * as fs from 'node:fs/promises';
import path from 'node:path';
import { differingPaths, forEachInBatches, scanFolder, type Fingerprints } from './scan-folder';

/** Tools keep their caches among the packages, in folders such as `.vite` and `.prisma`. */
const CACHE = /\/\.(?!(?:bin|pnpm)$)[^/]+$/;
const INSTALL_RECORD = /(?:\/package\.json|\.dist-info\/RECORD|\/conda-meta\/[^/]+)$/;
const NPM_PACKAGE = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/.][^/]*(?=\/|$)/;
/** Files that take effect merely by being there. */
const LOADED_UNASKED = /\/(?:\.?bin|Scripts)\/[^/]+$|\.pth$|\/(?:site|user)customize\.py$/;

/** Installed packages are too many to copy or to read, so only their sizes and times are kept. */
export async function stampInstalledFiles(
  root: string,
  folders: string[],
  signal: AbortSignal,
): Promise<Fingerprints> {
  const stamps: Fingerprints = new Map();
  for (const folder of folders) {
    const enters = (inner: string): boolean => !CACHE.test(`/${inner}`);
    const { files } = await scanFolder(path.join(root, folder), signal, enters);
    await forEachInBatches(files, signal, async (file) => {
      const place = path.join(root, folder, file);
      const stats = await fs.lstat(place).catch(() => undefined);
      if (!stats || path.basename(file).startsWith('.')) return;
      const link = stats.isSymbolicLink() && `link:${await fs.readlink(place).catch(() => '')}`;
      stamps.set(`${folder}/${file}`, link || `${stats.size}:${stats.mtimeMs}`);
    });
  }
  return stamps;
}

/** The changes that no install explains. A package manager also rewrites the package's record. */
export function findEditedPackages(before: Fingerprints, now: Fingerprints): string[] {
  const changed = differingPaths(before, now);
  const records = new Set(changed.filter((file) => INSTALL_RECORD.test(file)));
  return changed.filter((file) => {
    const owner = NPM_PACKAGE.exec(file)?.[0];
    // A package that became a link now runs whatever code the link leads to.
    if (owner === file) return before.has(`${file}/package.json`);
    if (owner !== undefined) return before.has(file) && !records.has(`${owner}/package.json`);
    return records.size === 0 && (before.has(file) || LOADED_UNASKED.test(file));
  });
}
