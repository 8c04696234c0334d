import * as fs from 'node:fs/promises';
import path from 'node:path';
import { formatSize } from '../../common/limits';
import { relativePathInside } from '../../workspace/relative-paths';
import {
  copyEntry,
  forEachInBatches,
  isCacheFolder,
  isInstallFolder,
} from '../baseline/scan-folder';
import type { Restore } from './plan-restores';

const MAX_COPIED_BYTES = 8 * 1024 ** 3;
const MAX_REWRITTEN_BYTES = 256 * 1024;
/** The installed files that hold the folder's own path: launchers, and Python's editable installs. */
const HOLDS_OWN_PATH = /[\\/](?:\.?bin|Scripts)[\\/][^\\/]+$|\.(?:pth|egg-link|cfg)$|__editable__/;
const LEFT_OUT = /[\\/](?:\.git[\\/](?:worktrees|lfs)|\.omc[\\/](?:state|reports))$/;

/** Replaces a folder's path where it stands whole, and not as a part of another path. */
export function replacePath(text: string, from: string, to: string): string {
  const literal = from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return text.replace(new RegExp(String.raw`(?<![\w.-])${literal}(?![\w-]|\.\w)`, 'g'), () => to);
}

/**
 * A copy of a folder, installed packages included, in which nothing leads back to the original:
 * links and absolute paths are pointed at the copy, and what a link reaches outside is copied too.
 */
export class ScratchCopy {
  private bytes = 0;
  private readonly copiesOfOutside = new Map<string, string>();

  constructor(
    /** The real path first, then any other spelling of it. */
    private readonly source: [string, ...string[]],
    readonly root: string,
    private readonly signal: AbortSignal,
  ) {}

  make(): Promise<void> {
    return this.copyFolder(this.source[0], this.root, false);
  }

  /** For a command, a variable or a script that names the folder by its absolute path. */
  relocate(text: string): string {
    return this.source.reduce((each, from) => replacePath(each, from, this.root), text);
  }

  async restore(folder: string, { path: file, to }: Restore): Promise<void> {
    const place = await this.vacate(folder, file);
    if (to.kind === 'link') await fs.symlink(path.join(folder, to.target), place);
    if (to.kind !== 'file') return;
    if ((await fs.lstat(to.from)).isSymbolicLink()) {
      const original = path.join(this.source[0], path.relative(this.root, place));
      await this.copyLink(path.resolve(path.dirname(original), await fs.readlink(to.from)), place);
      return;
    }
    await copyEntry(to.from, place);
    if (to.text !== undefined) await overwrite(place, to.text);
    await this.relocateContent(place);
  }

  /** Removes a file, and makes real folders of whatever stands above it. */
  private async vacate(folder: string, file: string): Promise<string> {
    let place = folder;
    for (const step of file.split('/')) {
      if (!(await fs.lstat(place).catch(() => undefined))?.isDirectory()) {
        await fs.rm(place, { force: true });
        await fs.mkdir(place);
      }
      place = path.join(place, step);
    }
    await fs.rm(place, { force: true, recursive: true });
    return place;
  }

  private async copyFolder(from: string, to: string, isWithinInstall: boolean): Promise<void> {
    const entries = await fs.readdir(from, { withFileTypes: true });
    if (to !== this.root && (isCacheFolder(from, entries) || LEFT_OUT.test(from))) return;
    if (relativePathInside(path.dirname(this.root), from) !== undefined) return;
    await fs.mkdir(to, { recursive: true });
    if (/[\\/]\.git[\\/](?:modules[\\/].*)?objects$/.test(from)) {
      // Git reads an alternate store of objects, and never writes to it.
      await fs.mkdir(path.join(to, 'info'));
      await fs.writeFile(path.join(to, 'info', 'alternates'), `${from}\n`);
      return;
    }
    const isInstalled = isWithinInstall || isInstallFolder(from, entries);
    const files = entries.filter((entry) => entry.isFile());
    await forEachInBatches(files, this.signal, ({ name }) =>
      this.copyFile(path.join(from, name), path.join(to, name), isInstalled),
    );
    for (const entry of entries) {
      const [inner, copy] = [path.join(from, entry.name), path.join(to, entry.name)];
      if (entry.isDirectory()) await this.copyFolder(inner, copy, isInstalled);
      if (entry.isSymbolicLink())
        await this.copyLink(path.resolve(from, await fs.readlink(inner)), copy);
    }
  }

  private async copyFile(from: string, to: string, isInstalled: boolean): Promise<void> {
    if (path.basename(from) === '.git' && !(await this.isOwnGitPointer(from))) return;
    const { size, atime, mtime } = await fs.stat(from);
    this.bytes += size;
    if (this.bytes > MAX_COPIED_BYTES)
      throw new Error(`the folder holds over ${formatSize(MAX_COPIED_BYTES)}`);
    await fs.copyFile(from, to, fs.constants.COPYFILE_FICLONE);
    if (!isInstalled || HOLDS_OWN_PATH.test(from)) await this.relocateContent(to);
    // Build tools go by these times.
    await fs.utimes(to, atime, mtime);
  }

  /** A worktree's `.git` file names a repository elsewhere, which git would then write to. */
  private async isOwnGitPointer(file: string): Promise<boolean> {
    const named = (await fs.readFile(file, 'utf8')).replace('gitdir:', '').trim();
    return this.inCopy(path.resolve(path.dirname(file), named)) !== undefined;
  }

  private inCopy(original: string): string | undefined {
    const inside = this.source.flatMap((root) => relativePathInside(root, original) ?? []);
    return inside[0] === undefined ? undefined : path.join(this.root, inside[0]);
  }

  private async copyLink(target: string, to: string): Promise<void> {
    const real = await fs.realpath(target).catch(() => target);
    const stats = await fs.stat(real).catch(() => undefined);
    const known = this.inCopy(target) ?? this.inCopy(real) ?? this.copyOfOutside(real);
    const type = stats?.isDirectory() ? 'junction' : 'file';
    if (known !== undefined) return fs.symlink(known, to, type);
    if (!stats) return;
    if (stats.isDirectory()) {
      if (relativePathInside(real, this.source[0]) !== undefined)
        throw new Error(
          `the link ${path.relative(this.root, to)} leads to a folder above this one`,
        );
      this.copiesOfOutside.set(real, to);
      return this.copyFolder(real, to, false);
    }
    // An interpreter, such as a virtual environment's Python, finds its libraries from where it is.
    const isProgram = (stats.mode & 0o100) !== 0 && HOLDS_OWN_PATH.test(to);
    return isProgram || !stats.isFile() ? fs.symlink(target, to) : this.copyFile(real, to, false);
  }

  private copyOfOutside(real: string): string | undefined {
    for (const [original, copy] of this.copiesOfOutside) {
      const inside = relativePathInside(original, real);
      if (inside !== undefined) return path.join(copy, inside);
    }
    return undefined;
  }

  private async relocateContent(file: string): Promise<void> {
    if ((await fs.stat(file)).size > MAX_REWRITTEN_BYTES) return;
    const bytes = await fs.readFile(file);
    if (bytes.includes(0) || !this.source.some((root) => bytes.includes(root))) return;
    await overwrite(file, this.relocate(bytes.toString()));
  }
}

/** Keeps the file's mode, even one that forbids writing. */
async function overwrite(file: string, text: string): Promise<void> {
  const { mode } = await fs.stat(file);
  await fs.rm(file);
  await fs.writeFile(file, text, { mode });
}
