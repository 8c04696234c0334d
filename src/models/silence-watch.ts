import { ModelFailure, type ModelIdentity } from './model-failure';

export const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A reasoning model may send nothing at all while it thinks. */
const DEFAULT_THINKING_MS = 600_000;
const DEFAULT_IDLE_MS = 120_000;
/** A gateway can go on sending keep-alives for a model that has died. */
const KEPT_ALIVE_MS = 1_800_000;
/** A reply that takes this long to begin is being worked on, and may be billed. */
const LONG_WAIT_MS = 30_000;

export interface SilenceOptions {
  /** How long the model may stay silent. Left out, it is longer before the reply than during it. */
  idleTimeoutMs?: number;
  onProgress?: (text: string) => void;
}

/** Times the silences of one request, and tells the user of a long wait for its reply. */
export class SilenceWatch {
  private phase: 'unsent' | 'waiting' | 'long-wait' | 'replying' = 'unsent';
  private silenceTimer: NodeJS.Timeout | undefined;
  private outputTimer: NodeJS.Timeout | undefined;
  private longWaitTimer: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(
    private readonly identity: ModelIdentity,
    private readonly options: SilenceOptions,
    private readonly onSilence: (failure: ModelFailure) => void,
  ) {}

  /** The wait has been long, and the reply has not begun. */
  get isLongWait(): boolean {
    return this.phase === 'long-wait';
  }

  /** The request is on its way. Nothing is timed before this. */
  start(): void {
    if (this.isStopped || this.phase !== 'unsent') return;
    this.phase = 'waiting';
    this.longWaitTimer = setTimeout(() => {
      this.phase = 'long-wait';
      this.options.onProgress?.(`Still waiting for ${this.identity.name}, which may be thinking`);
    }, LONG_WAIT_MS);
    this.noteOutput();
  }

  /** Anything at all has arrived, if only a keep-alive. */
  noteBytes(): void {
    const usual = this.phase === 'replying' ? DEFAULT_IDLE_MS : DEFAULT_THINKING_MS;
    this.silenceTimer = this.restart(this.silenceTimer, this.options.idleTimeoutMs ?? usual);
  }

  /** The model has written something, if only its reasoning. */
  noteOutput(): void {
    const limitMs = Math.max(KEPT_ALIVE_MS, this.options.idleTimeoutMs ?? 0);
    this.outputTimer = this.restart(this.outputTimer, limitMs);
    this.noteBytes();
  }

  /** Some of the reply itself has arrived. */
  noteReply(): void {
    if (this.isStopped) return;
    if (this.isLongWait) this.options.onProgress?.(`${this.identity.name} is replying`);
    clearTimeout(this.longWaitTimer);
    this.phase = 'replying';
    this.noteOutput();
  }

  stop(): void {
    this.isStopped = true;
    for (const timer of [this.silenceTimer, this.outputTimer, this.longWaitTimer]) {
      clearTimeout(timer);
    }
  }

  private restart(timer: NodeJS.Timeout | undefined, ms: number): NodeJS.Timeout | undefined {
    clearTimeout(timer);
    if (this.isStopped) return undefined;
    const fail = (): void => {
      const kind = this.phase === 'replying' ? 'stalled' : 'no-reply';
      this.onSilence(new ModelFailure(kind, this.identity));
    };
    return setTimeout(fail, Math.min(ms, LONGEST_TIMER_MS));
  }
}
