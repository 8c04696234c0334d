import type { Effect } from '../../interview/effects';
import { problemOf } from '../../interview/problem';
import { CANCELLED, failureOf, type Activity } from '../view/activity';

export interface Turn {
  signal: AbortSignal;
  onProgress: (text: string) => void;
  /** Frees the lane. It is called in the same step that saves the result, so no view falls between. */
  release: () => void;
}

/** Runs one effect at a time, and remembers why the last one failed. */
export class Lane {
  activity: Activity = { is: 'idle' };
  private running = new AbortController();

  constructor(
    private readonly onChange: () => void,
    private readonly log: (error: unknown) => void,
  ) {}

  /** Does nothing while an effect runs, or while a failure waits for the user. */
  start(effect: Effect, work: (turn: Turn) => Promise<void>): void {
    if (this.activity.is !== 'idle') return;
    const { signal } = (this.running = new AbortController());
    const running: Activity = { is: 'running', effect, since: Date.now(), progress: '' };
    const set = (activity: Activity): void => {
      if (!signal.aborted) this.set(activity);
    };
    set(running);
    work({
      signal,
      onProgress: (progress) => {
        set({ ...running, progress });
      },
      release: () => {
        if (!signal.aborted) this.halt();
      },
    }).catch((error: unknown) => {
      if (!signal.aborted) this.log(error);
      set(failureOf(effect, problemOf(error)));
    });
  }

  cancel(): void {
    if (this.activity.is !== 'running') return;
    this.halt();
    this.set(CANCELLED);
  }

  forgetFailure(): void {
    if (this.activity.is === 'failed') this.halt();
  }

  halt(): void {
    this.running.abort();
    this.activity = { is: 'idle' };
  }

  private set(activity: Activity): void {
    this.activity = activity;
    this.onChange();
  }
}
