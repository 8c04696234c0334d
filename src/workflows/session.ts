import type { UserAction } from '../interview/user-actions';
import type { Project } from './project';

/**
 * Something that a front end shows and steers: an interview (`Conductor`), or a plan or a run
 * (`Procedure`).
 */
export interface Session<View = object> {
  /** An interview's own id. A procedure gets a new one each time it is started. */
  readonly id: string;
  readonly project: Project;
  view(): View;
  /** Throws a `ProblemError` for an action that does not fit what is on screen. */
  act(action: UserAction): Promise<void>;
  /** Ends the work under way, and keeps what is saved. */
  cancel(): void;
  /** Goes on after a failure or a cancel. */
  retry(): void;
  /** Ends the work for good, and resolves once it is saved. Closing twice is safe. */
  close(): Promise<void>;
  /** Returns the function that ends the listening. */
  onChange(listener: () => void): () => void;
}

export function nextChange(session: Pick<Session, 'onChange'>): Promise<void> {
  return new Promise((resolve) => {
    const stop = session.onChange(() => {
      stop();
      resolve();
    });
  });
}
