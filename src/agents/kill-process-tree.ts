import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { win32 } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createProcessLister } from './process-table';

export interface TreeKiller {
  /** Asks the processes to exit, kills those that do not, and resolves when none is left. */
  end: () => Promise<void>;
  /** For when our own process is exiting and cannot wait. */
  kill: () => void;
}

const GRACE_MS = 1000;
/** A process stuck in the kernel outlasts even SIGKILL, and must not hold us for ever. */
const KILL_WAIT_MS = 5000;
const POLL_MS = 25;

/**
 * Its input closes when we die, even by SIGKILL. It then kills the group, if it was told of one,
 * and what has the mark. A second sweep finds what was started during the first.
 */
const WATCHDOG = `read -r mark; read -r root && { read -r never; kill -s KILL -- "-$root"; }
# An empty or partial mark would match processes that are not ours.
[ "\${#mark}" -eq "$1" ] || exit
for sweep in 1 2; do
  for file in $(grep -lsF "$mark" /proc/[0-9]*/environ); do
    pid=\${file#/proc/}; kill -s KILL "\${pid%/environ}"
  done
done`;

/**
 * The root leads its own process group, and has `mark` in the environment that it passes down. The
 * watchdog was started before it, so that the root never runs unwatched.
 */
export function posixTreeKiller(root: number, mark: string, watchdog: ChildProcess): TreeKiller {
  watchdog.stdin?.write(`${root}\n`);
  const members = memberFinder(root, mark);
  const dismissed = once(watchdog, 'close').catch(() => undefined);

  function signalAll(signal: NodeJS.Signals): number {
    const pids = members();
    for (const pid of [-root, ...pids]) send(pid, signal);
    return pids.length;
  }

  async function end(): Promise<void> {
    signalAll('SIGTERM');
    await pollUntil(() => members().length === 0, GRACE_MS);
    await pollUntil(() => signalAll('SIGKILL') === 0, KILL_WAIT_MS);
    watchdog.kill('SIGKILL');
    await dismissed;
  }

  return { end, kill: () => void signalAll('SIGKILL') };
}

/** Windows finds a tree only from a root that is still running. */
export function windowsTreeKiller(child: ChildProcess): TreeKiller {
  const taskkill = win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  const hasExited = (): boolean => child.exitCode !== null || child.signalCode !== null;

  function kill(): void {
    if (hasExited()) return;
    spawnSync(taskkill, ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
  }

  async function end(): Promise<void> {
    kill();
    await pollUntil(hasExited, KILL_WAIT_MS);
  }

  return { end, kill };
}

/**
 * Lists the tree's processes. It remembers those seen before, because an orphan may have no other
 * link to the tree.
 */
function memberFinder(root: number, mark: string): () => number[] {
  const list = createProcessLister(root, mark);
  const seen = new Map<number, string>();
  return () => {
    const running = list();
    const members = new Set(
      running.filter(
        ({ pid, group, started, hasMark }) =>
          group === root || hasMark || seen.get(pid) === started,
      ),
    );
    for (const { pid, started } of members) {
      seen.set(pid, started);
      for (const each of running) if (each.parent === pid) members.add(each);
    }
    return [...members].map(({ pid }) => pid);
  };
}

export function startWatchdog(mark: string): ChildProcess {
  const args = ['-c', WATCHDOG, 'watchdog', String(mark.length)];
  const watchdog = spawn('/bin/sh', args, {
    cwd: '/',
    env: { PATH: '/usr/bin:/bin' },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => undefined);
  // As an argument, the mark would show in `ps` and make the watchdog a member.
  watchdog.stdin.on('error', () => undefined).write(`${mark}\n`);
  return watchdog;
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended meanwhile, or has become another user's.
  }
}

async function pollUntil(isDone: () => boolean, limitMs: number): Promise<void> {
  const limit = performance.now() + limitMs;
  while (!isDone() && performance.now() < limit) await sleep(POLL_MS);
}
