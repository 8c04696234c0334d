import { spawn } from 'node:child_process';
import * as fs from 'node:fs/promises';
import path from 'node:path';
import { nameWithin } from './paths';

export interface Run {
  args: string[];
  env?: Record<string, string>;
  signal?: AbortSignal;
  /** Output arrives in whole records, which this separates. */
  separator: '\0' | '\n';
  onRecord: (record: string) => void;
}

const TIME_LIMIT_MS = 30_000;
const SMALL_CHUNK = 4096;

/**
 * Ripgrep writes once for each file, and waking for each write takes a third of a large search.
 * Waiting a millisecond makes dozens of reads one. Pausing the stream would not: it reads on.
 */
function letOutputGather(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}

/** Finds and runs git and ripgrep for one workspace folder. */
export class Programs {
  constructor(
    private readonly root: string,
    private readonly mayRun: boolean,
    private readonly ripgrep?: string,
  ) {}

  /** The exit code. Undefined when the program is missing, may not run or was ended. */
  async run(name: 'git' | 'rg', run: Run): Promise<number | undefined> {
    const file = this.mayRun ? await this.find(name) : undefined;
    // Some failures to start are thrown, and others come as an event.
    const code =
      file === undefined ? undefined : await this.start(file, run).catch(() => undefined);
    run.signal?.throwIfAborted();
    return code;
  }

  private async find(name: 'git' | 'rg'): Promise<string | undefined> {
    const fileName = process.platform === 'win32' ? `${name}.exe` : name;
    const places = (process.env.PATH ?? '').split(path.delimiter);
    const files = places.map((folder) => path.join(folder, fileName));
    if (name === 'rg' && this.ripgrep !== undefined) files.unshift(this.ripgrep);
    for (const file of files) if (await this.isTrusted(file)) return file;
    return undefined;
  }

  /** PATH may lead into the workspace, whose files are data. */
  private async isTrusted(file: string): Promise<boolean> {
    if (!path.isAbsolute(file) || nameWithin(this.root, file) !== undefined) return false;
    try {
      await fs.access(file, fs.constants.X_OK);
      const root = await fs.realpath(this.root);
      const reals = await Promise.all([fs.realpath(file), fs.realpath(path.dirname(file))]);
      return reals.every((real) => nameWithin(root, real) === undefined);
    } catch {
      return false;
    }
  }

  private start(file: string, run: Run): Promise<number | undefined> {
    // GIT_DIR and its kin, as set inside a hook, would point git at another repository.
    const inherited = Object.entries(process.env).filter(([key]) => !/^GIT_/i.test(key));
    return new Promise((resolve) => {
      const child = spawn(file, run.args, {
        cwd: this.root,
        env: { ...Object.fromEntries(inherited), ...run.env },
        stdio: ['ignore', 'pipe', 'ignore'],
        signal: run.signal,
        windowsHide: true,
      });
      const timer = setTimeout(() => child.kill(), TIME_LIMIT_MS);
      let rest = '';
      const end = (code: number | null): void => {
        clearTimeout(timer);
        if (code === 0 && rest !== '') run.onRecord(rest);
        resolve(code ?? undefined);
      };
      child.on('error', () => end(null)).on('close', end);
      child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
        const records = (rest + chunk).split(run.separator);
        rest = records.pop() ?? '';
        for (const record of records) run.onRecord(record);
        if (chunk.length < SMALL_CHUNK) letOutputGather();
      });
    });
  }
}
