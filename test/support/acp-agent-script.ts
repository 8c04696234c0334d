import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

export type Step =
  | { say: string }
  | { think: string }
  | { plan: string[] }
  | { write: Record<string, string> }
  | { delete: string }
  | { ask: { title: string; kinds?: string[]; ifAllowed?: Step[] } }
  /** Calls the MCP server that it was given. With `leavesWhen`, it waits only until that file exists. */
  | { askUser: { questions: object[]; thenRead?: string; leavesWhen?: string } }
  /** Starts a child that ignores SIGTERM. A detached one is in a session of its own. */
  | { linger: { isDetached?: boolean; hasBareEnv?: boolean } }
  /** A raw `session/update`, a raw request to the client, and raw output. */
  | { update: object }
  | { call: { method: string; params: object } }
  | { print: string }
  | { stderr: string }
  | { sleep: number }
  | { exit: number }
  | { fault: 'hang' | 'retry' | 'endless-line' | 'endless-junk' | 'endless-text' };

export interface Turn {
  /** Before it reads any request. */
  atStart?: Step[];
  /** In answer to the prompt. */
  steps?: Step[];
  stopReason?: string;
  error?: { code: number; message: string };
  needsLogin?: boolean;
  protocolVersion?: number;
  /** Ignores a cancel, SIGTERM and the end of its input. */
  isStubborn?: boolean;
  /** The variables to put in the log's `start` entry. */
  logEnv?: string[];
}

/** Every test runner starts in the project's root, and Playwright has no `import.meta`. */
const PROGRAM = path.resolve('test/support/acp-agent.mjs');

/** Writes a script into a new folder under `parent`, which should be outside the workspace. */
export async function scriptedAgent(parent: string, turns: Turn[]) {
  const home = await mkdtemp(path.join(parent, 'agent-'));
  const bin = path.join(home, 'bin');
  const script = path.join(home, 'script.json');
  await mkdir(bin);
  await writeFile(script, JSON.stringify(turns));
  const command = [process.execPath, PROGRAM, script];
  const commandLine = command.map((word) => `"${word}"`).join(' ');

  async function log(...types: string[]) {
    const text = await readFile(`${script}.log`, 'utf8').catch(() => '');
    const entries = text.split('\n').slice(0, -1);
    return entries.map((line) => JSON.parse(line)).filter(({ type }) => types.includes(type));
  }

  return {
    command,
    /** For `--agent-command`. */
    commandLine,
    /** A PATH that holds only what `installAs` put there. */
    env: { PATH: bin, HOME: home },
    installAs: (name: string) =>
      writeFile(path.join(bin, name), `#!/bin/sh\nexec ${commandLine}\n`, { mode: 0o755 }),
    /** By type: start, initialize, prompt, permission, asked, call, child, cancel. */
    log,
    prompts: async (): Promise<string[]> => (await log('prompt')).map(({ text }) => text),
    /** The agent's processes, and their children, that are still running. */
    survivors: async (): Promise<number[]> =>
      (await log('start', 'child')).map(({ pid }) => pid).filter(isRunning),
  };
}

/** A zombie has ended, though a container's first process may never collect it. */
export function isRunning(pid: number): boolean {
  const { stdout } = spawnSync('/bin/ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  return /^\s*[^Z\s]/.test(stdout);
}
