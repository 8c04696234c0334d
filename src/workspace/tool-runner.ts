import { spawn } from 'node:child_process';
import { findProgram } from './find-program';

export interface ToolInvocation {
  args: string[];
  env?: Record<string, string>;
  signal?: AbortSignal;
  timeLimitMs?: number;
  /** Output arrives in whole records, which this separates. */
  separator: '\0' | '\n';
  onRecord: (record: string) => void;
}

const TIME_LIMIT_MS = 30_000;

/** Finds and runs git and ripgrep for one workspace folder. */
export class ToolRunner {
  constructor(
    private readonly root: string,
    private readonly mayRun: boolean,
    private readonly ripgrep?: string,
  ) {}

  /** The exit code. Undefined when the program is missing, may not run or was ended. */
  async run(name: 'git' | 'rg', run: ToolInvocation): Promise<number | undefined> {
    const file = this.mayRun ? await this.find(name) : undefined;
    // Some failures to start are thrown, and others come as an event.
    const code =
      file === undefined ? undefined : await this.start(file, run).catch(() => undefined);
    run.signal?.throwIfAborted();
    return code;
  }

  private async find(name: 'git' | 'rg'): Promise<string | undefined> {
    const search = { root: this.root, env: process.env };
    const bundled = name === 'rg' && this.ripgrep && (await findProgram(this.ripgrep, search));
    if (bundled) return bundled;
    // A batch file of the same name could not be started without a shell.
    return findProgram(process.platform === 'win32' ? `${name}.exe` : name, search);
  }

  private start(file: string, run: ToolInvocation): Promise<number | undefined> {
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
      const timer = setTimeout(() => child.kill(), run.timeLimitMs ?? TIME_LIMIT_MS);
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
      });
    });
  }
}
