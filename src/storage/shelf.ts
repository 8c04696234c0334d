import { INTERVIEWS_FOLDER } from '../common/omc-paths';
import { MAX_BYTES } from '../interview/limits';
import type { ProblemError } from '../interview/problem';
import { orProblem } from './faults';
import { ProjectFiles } from './folder';
import { isInterviewId, parseState, statePath, type State } from './state-file';
import { textIn } from './text-file';

/** What a shelf holds under an id: an interview, a file that cannot be read, or nothing. */
export type Copy = State | ProblemError | undefined;

/** The state files under one folder. Bytes that were already checked are not checked again. */
export class Shelf {
  readonly files: ProjectFiles;
  private readonly checked = new Map<string, { bytes: Buffer; state: State }>();

  constructor(root: string) {
    this.files = new ProjectFiles(root);
  }

  async ids(): Promise<string[]> {
    const names = await this.files.list(INTERVIEWS_FOLDER);
    return names
      .filter((name) => name.endsWith('.json'))
      .map((name) => name.slice(0, -'.json'.length))
      .filter(isInterviewId);
  }

  read(id: string): Promise<Copy> {
    const reading = this.files.readBytes(statePath(id), MAX_BYTES.state);
    return orProblem(reading.then((bytes) => bytes && this.check(id, bytes)));
  }

  /** Gives back the failure, if the file could not be written. */
  async write(state: State, bytes: Buffer): Promise<ProblemError | undefined> {
    const { id } = state.interview;
    const failure = await orProblem(this.files.write(statePath(id), bytes));
    if (failure) return failure;
    this.checked.set(id, { bytes, state });
    return undefined;
  }

  private check(id: string, bytes: Buffer): State {
    const known = this.checked.get(id);
    if (known?.bytes.equals(bytes)) return known.state;
    const state = parseState(id, textIn(bytes, statePath(id)));
    this.checked.set(id, { bytes, state });
    return state;
  }
}
