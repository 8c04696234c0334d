import { INTERVIEWS_FOLDER } from '../common/omc-paths';
import { MAX_BYTES } from '../common/limits';
import type { ProblemError } from '../common/problem-error';
import { catchProblem } from './file-errors';
import { ProjectFiles } from './project-files';
import { isInterviewId, parseStateFile, statePath, type StateFile } from './state-file';
import { decodeFileText } from './text-file';

/**
 * The result of reading a state file: its contents, why it cannot be read, or undefined if it is
 * absent.
 */
export type StateReadResult = StateFile | ProblemError | undefined;

/** The state files under one folder. Bytes that were already checked are not checked again. */
export class StateFolder {
  readonly files: ProjectFiles;
  private readonly checked = new Map<string, { bytes: Buffer; state: StateFile }>();

  constructor(root: string, options?: { createsRoot: boolean }) {
    this.files = new ProjectFiles(root, options);
  }

  async ids(): Promise<string[]> {
    const names = await this.files.list(INTERVIEWS_FOLDER);
    return names
      .filter((name) => name.endsWith('.json'))
      .map((name) => name.slice(0, -'.json'.length))
      .filter(isInterviewId);
  }

  read(id: string): Promise<StateReadResult> {
    const reading = this.files.readBytes(statePath(id), MAX_BYTES.state);
    return catchProblem(reading.then((bytes) => bytes && this.check(id, bytes)));
  }

  /** Gives back the failure, if the file could not be written. */
  async write(state: StateFile, bytes: Buffer): Promise<ProblemError | undefined> {
    const { id } = state.interview;
    const failure = await catchProblem(this.files.write(statePath(id), bytes));
    if (failure) return failure;
    this.checked.set(id, { bytes, state });
    return undefined;
  }

  private check(id: string, bytes: Buffer): StateFile {
    const known = this.checked.get(id);
    if (known?.bytes.equals(bytes)) return known.state;
    const state = parseStateFile(id, decodeFileText(bytes, statePath(id)));
    this.checked.set(id, { bytes, state });
    return state;
  }
}
