import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { ProblemError } from '../common/problem-error';
import { workingDirectory, type LaunchCommand } from './launch-command';
import { posixTreeKiller, startWatchdog, windowsTreeKiller } from './kill-process-tree';

export interface ProcessTree {
  child: ChildProcessWithoutNullStreams;
  /** Settles when the root has exited, all that it started is gone, and its output is closed. */
  gone: Promise<void>;
  /** Kills the tree and resolves with `gone`. Calling it twice is safe. */
  end: () => Promise<void>;
}

/** Our key, and what the editor sets for its extensions, which breaks a project's Electron or Cypress. */
export const OWN_VARIABLES = ['DEEP_INTERVIEW_API_KEY', 'ELECTRON_RUN_AS_NODE'];

/** A process that escaped may hold the output open. */
const DRAIN_MS = 1000;
const killsOnExit = new Set<() => void>();

/** Starts a program so that whatever it starts can be found, and does not outlive it or us. */
export async function spawnProcessTree(
  launch: LaunchCommand,
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<ProcessTree> {
  await checkFolder(cwd);
  const isWindows = process.platform === 'win32';
  // The marker is the variable's name, not its value, so that a nested tree inherits both markers.
  const mark = `DEEP_INTERVIEW_TREE_${randomBytes(12).toString('hex')}`;
  const watchdog = isWindows ? undefined : startWatchdog(mark);
  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(launch.file, launch.args, {
      cwd: workingDirectory(cwd),
      env: { ...withoutOwnVariables(env), [mark]: '1' },
      detached: !isWindows,
      windowsHide: true,
      windowsVerbatimArguments: launch.isVerbatim,
    });
    if (child.pid === undefined) throw ((await once(child, 'error')) as [Error])[0];
  } catch (error) {
    watchdog?.kill('SIGKILL');
    throw error;
  }
  // A program that stops reading is noticed by its exit or its silence.
  child.stdin.on('error', () => undefined);
  const killer = watchdog ? posixTreeKiller(child.pid, mark, watchdog) : windowsTreeKiller(child);
  const release = onOurExit(killer.kill);
  const closed = new Promise((resolve) => child.once('close', resolve));
  const over = new AbortController();
  child.once('exit', () => over.abort());

  const gone = once(over.signal, 'abort').then(async () => {
    await killer.end();
    release();
    await waitAtMost(DRAIN_MS, closed);
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  });

  function end(): Promise<void> {
    over.abort();
    return gone;
  }

  return { child, gone, end };
}

/** Windows ignores the case of a variable's name. */
export function withoutOwnVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(env).filter(([key]) => !OWN_VARIABLES.includes(key.toUpperCase())),
  );
}

/** Waits for work to settle either way, but no longer than this. */
export async function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, ms)));
  await Promise.race([work.catch(() => undefined), late]);
  clearTimeout(timer);
}

/** `spawn` would blame the program for a missing folder. */
async function checkFolder(cwd: string): Promise<void> {
  if ((await stat(cwd).catch(() => undefined))?.isDirectory()) return;
  throw new ProblemError(
    'file-not-found',
    `The folder ${cwd} does not exist.`,
    'Restore it, or choose another.',
  );
}

function onOurExit(kill: () => void): () => void {
  if (killsOnExit.size === 0) process.on('exit', killAll);
  killsOnExit.add(kill);
  return () => {
    killsOnExit.delete(kill);
    if (killsOnExit.size === 0) process.off('exit', killAll);
  };
}

function killAll(): void {
  for (const kill of killsOnExit) kill();
}
