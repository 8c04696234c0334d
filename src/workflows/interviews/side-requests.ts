/** What the user asked for on the side, for the questions on screen. None of it is stored. */
export class SideRequests<T> {
  /** By item id. Null while one is on its way. */
  readonly entries = new Map<string, T | null>();
  private fetching = new AbortController();

  constructor(private readonly onChange: () => void) {}

  async fetch(itemId: string, work: (signal: AbortSignal) => Promise<T>): Promise<void> {
    if (this.entries.has(itemId)) return;
    const { signal } = this.fetching;
    this.entries.set(itemId, null);
    this.onChange();
    try {
      const result = await work(signal);
      if (!signal.aborted) this.entries.set(itemId, result);
    } catch (error) {
      if (signal.aborted) return;
      this.entries.delete(itemId);
      throw error;
    } finally {
      this.onChange();
    }
  }

  clear(): void {
    this.fetching.abort();
    this.fetching = new AbortController();
    this.entries.clear();
  }
}
