import * as vscode from 'vscode';
import { ProblemError, toProblem } from '../common/problem-error';
import { redactSecrets } from '../workspace/secrets/redact-secrets';

/** A notification draws [text](link) as a link, and its words may come from a file. */
export function escapeLinks(text: string): string {
  return text.replaceAll('](', '] (');
}

export class OutputLog implements vscode.Disposable {
  private readonly channel = vscode.window.createOutputChannel('Deep Interview', { log: true });

  constructor(private readonly maskKeys: (text: string) => string) {
    this.channel.info(
      `Started in ${vscode.env.appName} ${vscode.version}. Failures are listed here.`,
    );
  }

  /** An expected failure is a line; anything else is a bug, and keeps its stack. */
  error(error: unknown): void {
    const clean = (text: string): string => redactSecrets(this.maskKeys(text));
    if (error instanceof ProblemError) this.channel.warn(clean(error.message));
    else this.channel.error(clean(error instanceof Error ? (error.stack ?? '') : String(error)));
  }

  /** Runs a command and catches its errors: a message for the user, and the details for the log. */
  async guard<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof vscode.CancellationError) return undefined;
      this.error(error);
      const { cause, remedy } = toProblem(error);
      void vscode.window.showErrorMessage(escapeLinks(`${cause} ${remedy}`));
      return undefined;
    }
  }

  show(): void {
    this.channel.show();
  }

  dispose(): void {
    this.channel.dispose();
  }
}
