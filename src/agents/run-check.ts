import { PausableTimer } from './pausable-timer';
import { OutputBuffer } from './output-buffer';
import { spawnProcessTree } from './process-tree';
import type { LaunchCommand } from './launch-command';

export interface CheckRequest {
  /** A shell line. It must be one that the user approved. */
  command: string;
  cwd: string;
  /** Defaults to `process.env`. */
  env?: NodeJS.ProcessEnv;
  signal: AbortSignal;
  deadlineMs: number;
}

export interface CheckResult {
  passed: boolean;
  /** Null when a signal or the deadline ended it. */
  exitCode: number | null;
  isTimedOut: boolean;
  /** Both streams as they arrived: the head and the tail, about 8 KB, without colour codes. */
  output: string;
}

/** The line starts only on our word, which is given once the watchdog knows its process group. */
const GATE = 'read -r go && exec /bin/sh -c "$1"';

/** Leaves no process behind. A cancel rejects with the signal's reason. */
export async function runCheck(check: CheckRequest): Promise<CheckResult> {
  const { signal, env = process.env } = check;
  signal.throwIfAborted();
  const tree = await spawnProcessTree(shellLaunch(check.command), check.cwd, {
    ...env,
    CI: 'true',
  });
  const { child } = tree;
  const output = new OutputBuffer();
  child.stdin.end(process.platform === 'win32' ? '' : '\n');
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk: string) => output.add(chunk));
  }

  const overdue = new AbortController();
  const deadline = new PausableTimer(check.deadlineMs, () => overdue.abort());
  child.once('exit', () => deadline.stop());
  const stop = AbortSignal.any([signal, overdue.signal]);
  const end = (): void => void tree.end();
  if (stop.aborted) end();
  stop.addEventListener('abort', end);
  await tree.gone;
  stop.removeEventListener('abort', end);
  deadline.stop();

  signal.throwIfAborted();
  const isTimedOut = overdue.signal.aborted;
  // A test runner may answer our SIGTERM with exit code 0.
  const exitCode = isTimedOut ? null : child.exitCode;
  return { passed: exitCode === 0, exitCode, isTimedOut, output: output.text() };
}

function shellLaunch(line: string): LaunchCommand {
  if (process.platform !== 'win32') {
    return { file: '/bin/sh', args: ['-c', GATE, 'check', line], isVerbatim: false };
  }
  const file = process.env.ComSpec ?? 'C:\\Windows\\System32\\cmd.exe';
  return { file, args: ['/d', '/s', '/c', `"${line}"`], isVerbatim: true };
}
