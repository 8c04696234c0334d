import type { Session } from './session';

/** One user's claim on a session. Releasing twice is safe. */
export interface SessionHandle<S extends Session> {
  readonly session: S;
  release(): Promise<void>;
}

interface Entry<S> {
  session: Promise<S>;
  holders: number;
}

/**
 * The open sessions of a process, by id. Everyone who opens an id shares one session, which is
 * closed only when the last of them releases it. So opening or leaving one never closes another.
 */
export class SessionRegistry<S extends Session> {
  private readonly entries = new Map<string, Entry<S>>();

  /** Takes in a session that has just been started. */
  add(session: S): SessionHandle<S> {
    const entry = { session: Promise.resolve(session), holders: 1 };
    this.entries.set(session.id, entry);
    return this.handle(session, entry);
  }

  /** `load` is called only when the session is not open yet. */
  async open(id: string, load: () => Promise<S>): Promise<SessionHandle<S>> {
    const entry = this.entries.get(id) ?? { session: load(), holders: 0 };
    this.entries.set(id, entry);
    entry.holders++;
    try {
      return this.handle(await entry.session, entry);
    } catch (error) {
      this.forget(id, entry);
      throw error;
    }
  }

  /** For the end of the process. */
  async closeAll(): Promise<void> {
    const entries = [...this.entries.values()];
    this.entries.clear();
    await Promise.allSettled(entries.map(async ({ session }) => (await session).close()));
  }

  private handle(session: S, entry: Entry<S>): SessionHandle<S> {
    let isReleased = false;
    const release = async (): Promise<void> => {
      if (isReleased) return;
      isReleased = true;
      if (--entry.holders > 0) return;
      this.forget(session.id, entry);
      await session.close();
    };
    return { session, release };
  }

  private forget(id: string, entry: Entry<S>): void {
    if (this.entries.get(id) === entry) this.entries.delete(id);
  }
}
