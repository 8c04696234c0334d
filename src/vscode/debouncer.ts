import type * as vscode from 'vscode';

/** Long enough to treat a round's saves, or a burst of typing, as one change. */
const DELAY_MS = 200;

/** Runs its work once a burst of changes has ended. */
export class Debouncer implements vscode.Disposable {
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly work: () => void) {}

  schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.work, DELAY_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
  }
}
