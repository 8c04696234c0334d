import path from 'node:path';
import { INTERVIEWS_FOLDER } from '../common/omc-paths';
import { type Problem, ProblemError } from '../common/problem-error';
import { withNotice } from '../interview/interview-notices';
import type { Interview } from '../interview/interview-state';
import { catchProblem } from './file-errors';
import { serialiseStateFile, type StateFile, statePath } from './state-file';
import { StateFolder, type StateReadResult } from './state-folder';
import { findStrandedCopies, recordMissingRoot } from './stranded-interviews';

export interface SavedInterview extends StateFile {
  /** Why the workspace does not hold this revision. The interview is safe all the same. */
  problem: Problem | null;
}

export interface StoreListing {
  /** Newest first. */
  interviews: SavedInterview[];
  /** A path is relative for a file of the workspace, and absolute for a spare copy. */
  unreadable: { path: string; problem: Problem }[];
}

const SET_BACK_NOTICE =
  "This interview's file was replaced by an older one, perhaps by git. Your newer answers are kept.";

interface Copies {
  main: StateReadResult;
  spare: StateReadResult;
}

/** A workspace's interviews. They go to the spare folder while the workspace cannot take them. */
export class InterviewStore {
  private readonly main: StateFolder;
  private readonly spare: StateFolder;
  /** The last state of each interview opened here, in case its file is deleted, damaged or set back. */
  private readonly lastKnown = new Map<string, StateFile>();
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor({ root, spare }: { root: string; spare: string }) {
    // With no folder open both are the same, and clearing the spare would remove the only copy.
    const hasNoFolder = path.relative(root, spare) === '';
    this.main = new StateFolder(root, { createsRoot: hasNoFolder });
    this.spare = new StateFolder(hasNoFolder ? path.join(spare, 'spare') : spare, {
      createsRoot: true,
    });
  }

  create(interview: Interview): Promise<SavedInterview> {
    const { id } = interview;
    return this.withLock(id, (copies, lockError) => {
      // When the lock failed, an unreadable copy may not be a file at all: its folder may be a link
      // out of the project.
      if (newest([copies.main, copies.spare]) || (copies.main && !lockError)) {
        throw new ProblemError(
          'already-exists',
          `The interview ${id} exists already.`,
          'Resume it instead.',
        );
      }
      return this.save(id, stamp(interview, 1), copies, lockError);
    });
  }

  load(id: string): Promise<SavedInterview> {
    return this.enqueue(id, async () => {
      const { main, spare } = await this.copies(id);
      const rootError = main ? undefined : await catchProblem(this.main.files.checkRoot());
      return this.current(id, {
        main: rootError instanceof ProblemError ? rootError : main,
        spare,
      });
    });
  }

  /** Loads an interview with any answers that it got after this project had left its old path. */
  async open(id: string): Promise<SavedInterview> {
    let opened = await this.load(id);
    for (const { folder, state } of await findStrandedCopies(this.spare, id)) {
      const isSame = state.interview.createdAt === opened.interview.createdAt;
      if (!isSame || state.revision <= opened.revision) continue;
      opened = await this.withLock(id, (copies, lockError) =>
        this.save(id, state, copies, lockError),
      );
      await catchProblem(folder.files.remove(statePath(id)));
    }
    return opened;
  }

  /** Applies `change` to the newest revision, which another window may have written. */
  update(id: string, change: (current: Interview) => Interview): Promise<SavedInterview> {
    return this.withLock(id, async (copies, lockError) => {
      const current = this.current(id, copies);
      const next = change(current.interview);
      if (next === current.interview) return lockError ? saved(current, lockError) : current;
      return this.save(id, stamp(next, current.revision + 1), copies, lockError);
    });
  }

  async remove(id: string): Promise<void> {
    await this.queues.get(id)?.catch(() => undefined);
    this.lastKnown.delete(id);
    for (const { files } of [this.main, this.spare]) await files.remove(statePath(id));
  }

  async list(): Promise<StoreListing> {
    const listing: StoreListing = { interviews: [], unreadable: [] };
    const report = (folder: StateFolder, file: string, { problem }: ProblemError): void => {
      const place = folder === this.main ? file : path.join(folder.files.root, file);
      listing.unreadable.push({ path: place, problem });
    };
    const ids = new Set<string>();
    for (const folder of [this.main, this.spare]) {
      const found = await catchProblem(folder.ids());
      if (found instanceof ProblemError) report(folder, INTERVIEWS_FOLDER, found);
      else for (const id of found) ids.add(id);
    }
    for (const id of ids) {
      const { main, spare } = await this.copies(id);
      if (main instanceof ProblemError) report(this.main, statePath(id), main);
      if (spare instanceof ProblemError) report(this.spare, statePath(id), spare);
      const state = newest([main, spare]);
      if (state) listing.interviews.push(saved(state, readError(main)));
    }
    listing.interviews.sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
    return listing;
  }

  /** The spare is read first, because a save writes the workspace and then removes the spare. */
  private async copies(id: string): Promise<Copies> {
    const isAbsent = await this.spare.files.isAbsent(statePath(id));
    const spare = isAbsent ? undefined : await this.spare.read(id);
    return { spare, main: await this.main.read(id) };
  }

  private current(id: string, { main, spare }: Copies): SavedInterview {
    const stored = newest([main, spare]);
    const known = this.lastKnown.get(id);
    // An agent's questions can be removed and asked anew under the same id.
    const isSame = !stored || stored.interview.createdAt === known?.interview.createdAt;
    const state = newest([stored, isSame ? known : undefined]);
    if (!state) throw readError(main) ?? readError(spare) ?? missing(id);
    this.lastKnown.set(id, state);
    const wasSetBack = stored !== undefined && stored.revision < state.revision;
    const interview = wasSetBack ? withNotice(state.interview, SET_BACK_NOTICE) : state.interview;
    return saved({ ...state, interview }, readError(main));
  }

  private async save(
    id: string,
    state: StateFile,
    copies: Copies,
    lockError: ProblemError | undefined,
  ): Promise<SavedInterview> {
    const bytes = serialiseStateFile(id, state);
    const failure = lockError ?? readError(copies.main) ?? (await this.main.write(state, bytes));
    if (failure) {
      const spareFailure = readError(copies.spare) ?? (await this.spare.write(state, bytes));
      if (spareFailure) throw nowhereToSave(failure, spareFailure);
      if (failure.code === 'no-folder') await recordMissingRoot(this.spare, this.main.files.root);
    } else if (newest([copies.spare])) {
      // A copy that stays behind has a lower revision, so it does no harm.
      await catchProblem(this.spare.files.remove(statePath(id)));
    }
    this.lastKnown.set(id, state);
    return saved(state, failure);
  }

  /**
   * Runs `work` under the file lock. If the workspace cannot be locked, the spare folder is, and
   * `lockError` says why.
   */
  private withLock(
    id: string,
    work: (copies: Copies, lockError: ProblemError | undefined) => Promise<SavedInterview>,
  ): Promise<SavedInterview> {
    return this.enqueue(id, async () => {
      const file = statePath(id);
      let lockError: ProblemError | undefined;
      let release = await catchProblem(this.main.files.lock(file));
      if (release instanceof ProblemError) {
        lockError = release;
        release = await catchProblem(this.spare.files.lock(file));
        if (release instanceof ProblemError) throw nowhereToSave(lockError, release);
      }
      if (!release) throw busy(file);
      try {
        return await work(await this.copies(id), lockError);
      } finally {
        await release();
      }
    });
  }

  /** Calls from this process run in the order in which they were made. */
  private enqueue(id: string, work: () => Promise<SavedInterview>): Promise<SavedInterview> {
    const queued = (this.queues.get(id) ?? Promise.resolve()).then(work, work);
    this.queues.set(id, queued);
    return queued;
  }
}

function stamp(interview: Interview, revision: number): StateFile {
  return { revision, updatedAt: new Date().toISOString(), interview };
}

function newest(copies: StateReadResult[]): StateFile | undefined {
  return copies
    .filter((copy): copy is StateFile => copy !== undefined && !(copy instanceof ProblemError))
    .sort(
      (a, b) => b.revision - a.revision || Date.parse(b.updatedAt) - Date.parse(a.updatedAt),
    )[0];
}

function readError(copy: StateReadResult): ProblemError | undefined {
  return copy instanceof ProblemError ? copy : undefined;
}

function saved(state: StateFile, failure: ProblemError | undefined): SavedInterview {
  if (!failure) return { ...state, problem: null };
  const { cause, remedy } = failure.problem;
  const kept = "Meanwhile the interview is kept in Deep Interview's own storage.";
  return { ...state, problem: { cause, remedy: `${remedy} ${kept}` } };
}

function missing(id: string): ProblemError {
  return new ProblemError(
    'interview-not-found',
    `There is no interview ${id} in this folder.`,
    'Give its whole id, open the folder where it was started, or start a new one.',
  );
}

function busy(file: string): ProblemError {
  return new ProblemError(
    'busy',
    'Another window or terminal is holding this interview.',
    `Try again. If there is none, delete the folder ${file}.lock.`,
  );
}

function nowhereToSave(main: ProblemError, spare: ProblemError): ProblemError {
  return new ProblemError(
    'io-failed',
    `${main.problem.cause} Deep Interview's own storage could not take the interview either.`,
    main.problem.remedy,
    { cause: spare },
  );
}
