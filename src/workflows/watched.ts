/** Something that a front end draws, and draws again when told. */
export abstract class Watched<View> {
  private readonly listeners = new Set<() => void>();

  abstract view(): View;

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

  protected readonly announce = (): void => {
    for (const listener of [...this.listeners]) listener();
  };
}
