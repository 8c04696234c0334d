import * as fs from 'node:fs/promises';
import path from 'node:path';
import { OMC_FOLDER, OMC_STATE_FOLDER, STATE_IGNORE_FILE } from '../common/omc-paths';
import { ProblemError } from '../common/problem-error';
import { catchProblem, errorCode, isNotFoundError, withFileErrors } from './file-errors';
import { acquireLock, type ReleaseLock } from './file-lock';
import {
  createFileAtomically,
  encodeLike,
  readFileBytes,
  readTextFile,
  removeStaleTempFiles,
  writeFileAtomically,
} from './text-file';

const MAX_LINKS = 32;
const IGNORE_STATE = '# State holds answers word for word. Empty this file to commit it.\n*\n';

/**
 * The files under one folder. Links or not, reads and chosen writes stay inside it, and every other
 * write inside its `.omc/`.
 */
export class ProjectFiles {
  readonly root: string;
  private readonly createsRoot: boolean;
  private readonly swept = new Set<string>();

  /** `createsRoot` is for our own storage. A project's folder that has gone is never made again. */
  constructor(root: string, { createsRoot = false } = {}) {
    this.root = path.resolve(root);
    this.createsRoot = createsRoot;
  }

  /** Throws if the project's folder has gone. */
  async checkRoot(): Promise<void> {
    if (this.createsRoot || !(await fs.stat(this.root).then(() => false, isNotFoundError))) return;
    throw new ProblemError(
      'no-folder',
      `The project folder ${this.root} has been renamed, moved or deleted.`,
      'Put it back, or open it where it is now.',
    );
  }

  /** Undefined when there is no such file. One that is too large or not text is an error. */
  read(relativePath: string, maxBytes: number): Promise<string | undefined> {
    return withFileErrors(`read ${relativePath}`, async () =>
      readTextFile(await this.readable(relativePath), relativePath, maxBytes),
    );
  }

  readBytes(relativePath: string, maxBytes: number): Promise<Buffer | undefined> {
    return withFileErrors(`read ${relativePath}`, async () =>
      readFileBytes(await this.readable(relativePath), relativePath, maxBytes),
    );
  }

  /** A cheap check. Reading a missing file takes about a dozen system calls, and this takes one. */
  isAbsent(relativePath: string): Promise<boolean> {
    return fs.lstat(path.resolve(this.root, relativePath)).then(() => false, isNotFoundError);
  }

  /** The sorted names of a folder's entries; none when there is no such folder. */
  list(relativeDir: string): Promise<string[]> {
    return withFileErrors(`list ${relativeDir}`, async () => {
      try {
        return (await fs.readdir(await this.readable(relativeDir))).sort();
      } catch (error) {
        if (isNotFoundError(error)) return [];
        throw error;
      }
    });
  }

  write(relativePath: string, text: string | Buffer): Promise<void> {
    return withFileErrors(`write ${relativePath}`, async () =>
      writeFileAtomically(await this.writable(relativePath), text),
    );
  }

  /** Replaces a person's file, and keeps its encoding and byte-order mark. See `writeChosen` for `isChosen`. */
  rewrite(relativePath: string, text: string, { isChosen = false } = {}): Promise<void> {
    return withFileErrors(`write ${relativePath}`, async () => {
      const file = await (isChosen ? this.chosen(relativePath) : this.writable(relativePath));
      if (isChosen) await this.makeFolder(path.dirname(file));
      const before = await readFileBytes(file, relativePath, Infinity);
      await writeFileAtomically(file, encodeLike(before, text));
    });
  }

  /** Writes only where nothing has that name, and says whether it did. */
  create(relativePath: string, text: string): Promise<boolean> {
    return withFileErrors(`write ${relativePath}`, async () =>
      createFileAtomically(await this.writable(relativePath), text),
    );
  }

  /**
   * A write that may leave `.omc/`, for a file whose path the user saw and chose. False when
   * it was to be new and the name is taken.
   */
  writeChosen(relativePath: string, text: string, { isNew }: { isNew: boolean }): Promise<boolean> {
    return withFileErrors(`write ${relativePath}`, async () => {
      const file = await this.chosen(relativePath);
      await this.makeFolder(path.dirname(file));
      if (isNew) return createFileAtomically(file, text);
      await writeFileAtomically(file, text);
      return true;
    });
  }

  /** What `writeChosen` would replace. Refuses the paths that it refuses. */
  readChosen(relativePath: string, maxBytes: number): Promise<string | undefined> {
    return withFileErrors(`read ${relativePath}`, async () =>
      readTextFile(await this.chosen(relativePath), relativePath, maxBytes),
    );
  }

  /** Removes a file, or a link but not its target. One that is already gone is no error. */
  remove(relativePath: string): Promise<void> {
    return withFileErrors(`remove ${relativePath}`, async () => {
      await this.owned(relativePath);
      try {
        await fs.unlink(path.resolve(this.root, relativePath));
      } catch (error) {
        if (!isNotFoundError(error)) throw error;
      }
    });
  }

  /** Keeps other processes that ask for this lock waiting. Undefined when one keeps holding it. */
  lock(relativePath: string): Promise<ReleaseLock | undefined> {
    return withFileErrors(`write ${relativePath}`, async () =>
      acquireLock(await this.writable(relativePath)),
    );
  }

  private readable(relativePath: string): Promise<string> {
    return this.confine(relativePath, '', 'the project folder');
  }

  /** A link in the file's place would send the text to a file that the user never saw named. */
  private async chosen(relativePath: string): Promise<string> {
    const file = await this.readable(relativePath);
    const entry = await fs.lstat(path.resolve(this.root, relativePath)).catch(() => undefined);
    if (!entry?.isSymbolicLink()) return file;
    throw new ProblemError(
      'path-not-allowed',
      `${relativePath} is a link.`,
      'Remove it, or replace it with a file.',
    );
  }

  private owned(relativePath: string): Promise<string> {
    return this.confine(relativePath, OMC_FOLDER, `the project's ${OMC_FOLDER} folder`);
  }

  /** The first write to a folder also clears what a killed process left there. */
  private async writable(relativePath: string): Promise<string> {
    const file = await this.owned(relativePath);
    const folder = path.dirname(file);
    await this.makeFolder(folder);
    if (!this.swept.has(folder)) {
      this.swept.add(folder);
      await removeStaleTempFiles(folder);
      if (relativePath.startsWith(`${OMC_STATE_FOLDER}/`)) await this.keepStateOutOfGit();
    }
    return file;
  }

  /** Makes one level at a time, because a recursive `mkdir` would also make a missing root. */
  private async makeFolder(folder: string): Promise<void> {
    if ((await fs.stat(folder).catch(() => undefined))?.isDirectory()) return;
    if (this.createsRoot) await fs.mkdir(this.root, { recursive: true });
    await this.checkRoot();
    let parent = await fs.realpath(this.root);
    for (const name of path.relative(parent, folder).split(path.sep)) {
      parent = path.join(parent, name);
      await fs.mkdir(parent).catch((error: unknown) => {
        if (errorCode(error) !== 'EEXIST') throw error;
      });
    }
  }

  /** If this fails, so will the write that follows, with a better message. */
  private async keepStateOutOfGit(): Promise<void> {
    if (await this.isAbsent(STATE_IGNORE_FILE))
      await catchProblem(this.create(STATE_IGNORE_FILE, IGNORE_STATE));
  }

  /** The real path, once it is known to lie in `folder` both as written and with links followed. */
  private async confine(relativePath: string, folder: string, name: string): Promise<string> {
    const written = path.resolve(this.root, relativePath);
    const wellFormed = !path.isAbsolute(relativePath) && !relativePath.includes('\0');
    const isOwnFolder = folder !== '' && written === path.join(this.root, folder);
    if (!wellFormed || isOwnFolder || !contains(path.join(this.root, folder), written)) {
      throw new ProblemError(
        'path-not-allowed',
        `${relativePath} is outside ${name}.`,
        'Use a path inside it.',
      );
    }
    const [realRoot, real] = await Promise.all([followLinks(this.root), followLinks(written)]);
    if (contains(path.join(realRoot, folder), real)) return real;
    throw new ProblemError(
      'path-not-allowed',
      `${relativePath} leads out of ${name} through a link.`,
      'Replace the link with a real folder or file.',
    );
  }
}

function contains(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Like `realpath`, for a path whose end may not exist yet or may be a link to nothing. */
async function followLinks(file: string, linksLeft = MAX_LINKS): Promise<string> {
  try {
    return await fs.realpath(file);
  } catch (error) {
    if (!isNotFoundError(error) || path.dirname(file) === file || linksLeft === 0) throw error;
  }
  const parent = await followLinks(path.dirname(file), linksLeft);
  const entry = path.join(parent, path.basename(file));
  const target = await fs.readlink(entry).catch(() => undefined);
  return target === undefined ? entry : followLinks(path.resolve(parent, target), linksLeft - 1);
}
