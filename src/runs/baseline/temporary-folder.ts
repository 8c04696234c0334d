import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

const PREFIX = 'deep-interview-scratch-';

export function removeFolder(folder: string): Promise<void> {
  return fs.rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'ESRCH';
  }
}

/** A process that was killed could not remove its own. */
async function removeAbandonedFolders(): Promise<void> {
  for (const name of await fs.readdir(tmpdir()).catch(() => [])) {
    const pid = name.startsWith(PREFIX) ? parseInt(name.slice(PREFIX.length), 10) : NaN;
    if (pid > 0 && hasEnded(pid)) await removeFolder(path.join(tmpdir(), name));
  }
}

/** Lends an empty folder that only this user can read. */
export async function withTemporaryFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  await removeAbandonedFolders();
  const folder = await fs.mkdtemp(path.join(tmpdir(), `${PREFIX}${process.pid}-`));
  try {
    return await use(await fs.realpath(folder));
  } finally {
    await removeFolder(folder);
  }
}
