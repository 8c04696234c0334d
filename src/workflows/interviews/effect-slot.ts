import type { Effect } from '../../interview/due-effects';
import { toProblem } from '../../common/problem-error';
import { CANCELLED_STATUS, failedStatus, type EffectStatus } from '../view/effect-status';

export interface SlotHandle {
  signal: AbortSignal;
  onProgress: (text: string) => void;
  /** Frees the lane. It is called in the same step that saves the result, so no view falls between. */
  release: () => void;
}

/** Runs one effect at a time, and remembers why the last one failed. */
export class EffectSlot {
  activity: EffectStatus = { is: 'idle' };
  private running = new AbortController();

  constructor(
    private readonly onChange: () => void,
    private readonly log: (error: unknown) => void,
  ) {}

  /** Does nothing while an effect runs, or while a failure waits for the user. */
  start(effect: Effect, work: (turn: SlotHandle) => Promise<void>): void {
    if (this.activity.is !== 'idle') return;
    const { signal } = (this.running = new AbortController());
    const running: EffectStatus = { is: 'running', effect, since: Date.now(), progress: '' };
    const set = (activity: EffectStatus): void => {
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
      set(failedStatus(effect, toProblem(error)));
    });
  }

  cancel(): void {
    if (this.activity.is !== 'running') return;
    this.halt();
    this.set(CANCELLED_STATUS);
  }

  forgetFailure(): void {
    if (this.activity.is === 'failed') this.halt();
  }

  halt(): void {
    this.running.abort();
    this.activity = { is: 'idle' };
  }

  private set(activity: EffectStatus): void {
    this.activity = activity;
    this.onChange();
  }
}
