import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { decodeText } from '../common/decode-text';
import { formatSize } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import { errorCode, isNotFoundError } from './file-errors';

const RENAME_ATTEMPTS = 5;
const RENAME_PAUSE_MS = 40;
const TEMPORARY = /^\.[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.tmp$/;
/** No write that is still under way is this old. */
const ABANDONED_MS = 10 * 60_000;

/** Undefined when there is no such file. `name` is what a message calls it. */
export async function readFileBytes(
  file: string,
  name: string,
  maxBytes: number,
): Promise<Buffer | undefined> {
  try {
    const stats = await fs.stat(file);
    if (!stats.isFile()) {
      throw new ProblemError(
        'wrong-file-type',
        `${name} is not a regular file.`,
        'Move or rename it.',
      );
    }
    if (stats.size > maxBytes) {
      throw new ProblemError(
        'too-large',
        `${name} is ${formatSize(stats.size)}, and the limit is ${formatSize(maxBytes)}.`,
        'Shorten it or move it away.',
      );
    }
    return await fs.readFile(file);
  } catch (error) {
    if (isNotFoundError(error)) return undefined;
    throw error;
  }
}

/** Throws where the bytes do not decode, so that a garbled text is never written back. */
export function decodeFileText(bytes: Uint8Array, name: string, decode = decodeText): string {
  const decoded = decode(bytes);
  if (typeof decoded === 'string') return decoded;
  throw new ProblemError(
    'not-text',
    `${name} ${decoded.fault}.`,
    'Reopen it in its own encoding and save it as UTF-8, or restore it from a backup. The file is left as it is.',
  );
}

/** The text in the encoding that the byte-order mark of `original` names, with that mark. */
export function encodeLike(original: Uint8Array | undefined, text: string): Buffer {
  const encoding = original && getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

export async function readTextFile(
  file: string,
  name: string,
  maxBytes: number,
  decode = decodeText,
): Promise<string | undefined> {
  const bytes = await readFileBytes(file, name, maxBytes);
  return bytes && decodeFileText(bytes, name, decode);
}

/**
 * A reader sees the old text or the new, never a part. The file keeps its permissions. Its folder
 * must exist.
 */
export async function writeFileAtomically(file: string, text: string | Buffer): Promise<void> {
  const existing = await fs.stat(file).catch(() => undefined);
  await withTemporary(file, text, async (temporary) => {
    // Some mounts have no permissions to set.
    if (existing?.isFile()) await fs.chmod(temporary, existing.mode).catch(() => undefined);
    await rename(temporary, file);
  });
}

/** False when the name is taken. Of several processes that try at once, exactly one succeeds. */
export async function createFileAtomically(file: string, text: string): Promise<boolean> {
  return withTemporary(file, text, async (temporary) => {
    try {
      // FAT and some network drives have no hard links.
      await fs
        .link(temporary, file)
        .catch(() => fs.copyFile(temporary, file, fs.constants.COPYFILE_EXCL));
      return true;
    } catch (error) {
      if (errorCode(error) === 'EEXIST') return false;
      throw error;
    }
  });
}

/**
 * write-file-atomic is not used here: it calls `write` once and ignores the count, so on a nearly
 * full disk it puts a cut-off file in place of a whole one. `writeFile` fails instead.
 */
async function withTemporary<T>(
  file: string,
  text: string | Buffer,
  publish: (temporary: string) => Promise<T>,
): Promise<T> {
  const temporary = path.join(path.dirname(file), `.${randomUUID()}.tmp`);
  try {
    await fs.writeFile(temporary, text, { flag: 'wx', flush: true });
    return await publish(temporary);
  } finally {
    await fs.unlink(temporary).catch(() => undefined);
  }
}

/** Removes the temporary files of writes that were killed. What cannot be removed stays. */
export async function removeStaleTempFiles(folder: string): Promise<void> {
  const names = await fs.readdir(folder).catch(() => []);
  for (const name of names.filter((each) => TEMPORARY.test(each))) {
    const file = path.join(folder, name);
    const stats = await fs.lstat(file).catch(() => undefined);
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS) {
      await fs.unlink(file).catch(() => undefined);
    }
  }
}

/** On Windows a rename fails for a moment while a virus scanner or a reader holds the target. */
async function rename(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await fs.rename(from, to);
      return;
    } catch (error) {
      const passing = errorCode(error) === 'EPERM' || errorCode(error) === 'EBUSY';
      if (!passing || attempt === RENAME_ATTEMPTS) throw error;
      await delay(RENAME_PAUSE_MS * attempt);
    }
  }
}
