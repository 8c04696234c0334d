import { runCheck } from '../agents/run-check';
import type { SecretMasker } from '../workspace/secrets/redact-secrets';
import type { CommandResult } from './evaluation-result';

export interface CommandRun {
  /** Approved by the user. */
  commands: string[];
  deadlineMs: number;
  env?: NodeJS.ProcessEnv;
  mask: SecretMasker;
  signal: AbortSignal;
  onProgress: (text: string) => void;
}

/** Runs the commands in order, up to the first failure. The results are masked. */
export async function runVerifyCommands(cwd: string, run: CommandRun): Promise<CommandResult[]> {
  const { deadlineMs, env, mask, signal } = run;
  const checks: CommandResult[] = [];
  for (const command of run.commands) {
    const shown = mask(command);
    if (checks.some(({ state }) => state !== 'passed')) {
      checks.push({ command: shown, state: 'not-run', output: '' });
      continue;
    }
    run.onProgress(`Running ${shown}`);
    const { passed, isTimedOut, output } = await runCheck({
      command,
      cwd,
      env,
      signal,
      deadlineMs,
    });
    const state = isTimedOut ? 'timed-out' : passed ? 'passed' : 'failed';
    checks.push({ command: shown, state, output: mask(output) });
  }
  return checks;
}
