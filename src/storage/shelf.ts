import { MAX_BYTES } from '../interview/limits';
import type { ProblemError } from '../interview/problem';
import { orProblem } from './faults';
import { ProjectFiles } from './folder';
import { isInterviewId, parseState, STATE_FOLDER, statePath, type State } from './state-file';

/** What a shelf holds under an id: an interview, a file that cannot be read, or nothing. */
export type Copy = State | ProblemError | undefined;

/** The state files under one folder. Text that was already checked is not checked again. */
export class Shelf {
  readonly files: ProjectFiles;
  private readonly checked = new Map<string, { text: string; state: State }>();

  constructor(root: string) {
    this.files = new ProjectFiles(root);
  }

  async ids(): Promise<string[]> {
    const names = await this.files.list(STATE_FOLDER);
    return names
      .filter((name) => name.endsWith('.json'))
      .map((name) => name.slice(0, -'.json'.length))
      .filter(isInterviewId);
  }

  read(id: string): Promise<Copy> {
    const reading = this.files.read(statePath(id), MAX_BYTES.state);
    return orProblem(reading.then((text) => (text === undefined ? text : this.check(id, text))));
  }

  /** Gives back the failure, if the file could not be written. */
  async write(state: State, text: string): Promise<ProblemError | undefined> {
    const { id } = state.interview;
    const failure = await orProblem(this.files.write(statePath(id), text));
    if (failure) return failure;
    this.checked.set(id, { text, state });
    return undefined;
  }

  private check(id: string, text: string): State {
    const known = this.checked.get(id);
    if (known?.text === text) return known.state;
    const state = parseState(id, text);
    this.checked.set(id, { text, state });
    return state;
  }
}
