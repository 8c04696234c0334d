/** Tells a front end when to draw a session again. */
export abstract class ChangeEmitter {
  private readonly listeners = new Set<() => void>();
  private isAnnouncing = false;

  /** Returns the function that ends the listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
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
