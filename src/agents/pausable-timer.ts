const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A timer that starts when it is created. It is paused while at least one `hold` is unreleased. */
export class PausableTimer {
  private leftMs = 0;
  private since = 0;
  private holds = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly totalMs: number,
    private readonly onZero: () => void,
  ) {
    this.restart();
  }

  restart(): void {
    this.leftMs = this.totalMs;
    this.run();
  }

  hold(): void {
    if (this.holds++ === 0) this.leftMs -= performance.now() - this.since;
    clearTimeout(this.timer);
  }

  release(): void {
    this.holds--;
    this.run();
  }

  /** Pauses the timer for good. */
  stop(): void {
    this.hold();
  }

  private run(): void {
    if (this.holds > 0) return;
    clearTimeout(this.timer);
    this.since = performance.now();
    this.timer = setTimeout(this.onZero, Math.min(Math.max(this.leftMs, 0), LONGEST_TIMER_MS));
  }
}
