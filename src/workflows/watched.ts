/** Something that a front end draws, and draws again when told. */
export abstract class Watched {
  private readonly listeners = new Set<() => void>();
  private isAnnouncing = false;

  abstract view(): object;

  /** Returns the function that ends the listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.onChange(() => {
        stop();
        resolve();
      });
    });
  }

  /** Changes made in one step are told as one, because drawing is most of what a round costs. */
  protected readonly announce = (): void => {
    if (this.isAnnouncing) return;
    this.isAnnouncing = true;
    queueMicrotask(() => {
      this.isAnnouncing = false;
      for (const listener of [...this.listeners]) listener();
    });
  };
}
