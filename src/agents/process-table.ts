import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessInfo {
  pid: number;
  parent: number;
  group: number;
  /** With the pid, this tells a process from a later one that got the same number. */
  started: string;
  hasMark: boolean;
}

/**
 * Gives a reader of the live processes that could descend from one that has just started, saying
 * which have `mark` in their environment. It is synchronous, so that it also works during an exit.
 */
export function createProcessLister(root: number, mark: string): () => ProcessInfo[] {
  if (process.platform !== 'linux') return () => fromPs(mark);
  const since = Number(readProcStat(String(root))?.started ?? 0);
  return () => fromProc(since, mark);
}

function fromProc(since: number, mark: string): ProcessInfo[] {
  return readdirSync('/proc').flatMap((name) => {
    const stat = /^\d+$/.test(name) ? readProcStat(name) : undefined;
    if (!stat || stat.isZombie || Number(stat.started) < since) return [];
    return [{ ...stat, hasMark: readProc(name, 'environ').includes(mark) }];
  });
}

function readProcStat(
  pid: string,
): (Omit<ProcessInfo, 'hasMark'> & { isZombie: boolean }) | undefined {
  const stat = readProc(pid, 'stat');
  // The program's name comes first, in brackets, and may hold spaces and brackets itself.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, parent, group] = fields;
  const started = fields[19];
  if (started === undefined) return undefined;
  const isZombie = state === 'Z';
  return { pid: Number(pid), parent: Number(parent), group: Number(group), started, isZombie };
}

/** Empty for a process that has just ended, or that is another user's. */
function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

function fromPs(mark: string): ProcessInfo[] {
  const withEnvironment = process.platform === 'darwin' ? '-E' : '-e';
  const columns = ['pid=', 'ppid=', 'pgid=', 'stat=', 'lstart=', 'command='];
  const args = ['-axww', withEnvironment, ...columns.flatMap((column) => ['-o', column])];
  const listing = spawnSync('/bin/ps', args, { env: {}, encoding: 'latin1', maxBuffer: 2 ** 26 });
  if (listing.error) return [];
  const rows = listing.stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(.{24})(.*)$/gm);
  return [...rows].map(([, pid, parent, group, started = '', rest = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    started,
    hasMark: rest.includes(mark),
  }));
}
