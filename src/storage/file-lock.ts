import { setTimeout as delay } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { errorCode } from './file-errors';

/** A live holder refreshes its lock, so one this old belongs to a process that was killed. */
const STALE_MS = 3000;
const TIMEOUT_MS = 10_000;
const PAUSE_MS = 20;

export type ReleaseLock = () => Promise<void>;

/** Waits for the lock on a file, of which only the folder need exist. Undefined when its holder never lets go. */
export async function acquireLock(file: string): Promise<ReleaseLock | undefined> {
  const deadline = performance.now() + TIMEOUT_MS;
  // The library's own retries would also wait out a read-only disk, which should fail at once.
  while (performance.now() < deadline) {
    try {
      const release = await lockfile.lock(file, {
        realpath: false,
        stale: STALE_MS,
        // The default throws from a timer, which would end the process.
        onCompromised: () => undefined,
      });
      // A lock that cannot be removed goes stale by itself.
      return () => release().catch(() => undefined);
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw error;
      await delay(PAUSE_MS * (1 + Math.random()));
    }
  }
  return undefined;
}
