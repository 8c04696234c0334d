import type { Action } from '../interview/actions';
import { dueEffects, type Effect } from '../interview/effects';
import type { Interview } from '../interview/interview';
import { findItem } from '../interview/ledger';
import { problemOf } from '../interview/problem';
import { step, type Event } from '../interview/step';
import type { InterviewView } from '../interview/view';
import type { Saved } from '../storage/interviews';
import { mirrorState } from '../storage/omc-state';
import type { FrontEnd } from './front-end';
import type { Project } from './project';
import { reopening } from './spec-file';
import { CANCELLED, failureOf, type Activity } from './view/activity';
import { viewOf } from './view/interview-view';
import { Work, type Job } from './work';

/**
 * Conducts one interview. Every event is saved before anything follows from it, and one effect
 * runs at a time.
 */
export class Conductor {
  private readonly work: Work;
  private readonly listeners = new Set<() => void>();
  private readonly explanations = new Map<string, string | null>();
  private activity: Activity = { is: 'idle' };
  private running = new AbortController();
  private explaining = new AbortController();
  private saving: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    project: Project,
    private readonly frontEnd: FrontEnd,
    private saved: Saved,
  ) {
    this.work = new Work(project, frontEnd);
    this.runWhatIsDue();
  }

  get project(): Project {
    return this.work.project;
  }

  get interview(): Interview {
    return this.saved.interview;
  }

  view(): InterviewView {
    const { activity, explanations } = this;
    return viewOf(this.interview, { activity, explanations, unsaved: this.saved.problem });
  }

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

  /** Resolves once the action is saved. A refused one throws a `ProblemError`. */
  async act(action: Action): Promise<void> {
    const isPassive = action.type === 'typing' || action.type === 'dismiss-notices';
    await this.dispatch(action, () => {
      if (isPassive) return;
      this.forgetExplanations();
      if (this.interview.stopped || this.activity.is === 'failed') this.halt();
    });
  }

  async reopen(): Promise<void> {
    await this.dispatch(await reopening(this.project.files, this.frontEnd, this.interview));
  }

  async explain(itemId: string): Promise<void> {
    const item = findItem(this.interview.items, itemId);
    if (!item || this.explanations.has(itemId)) return;
    const { signal } = this.explaining;
    this.explanations.set(itemId, null);
    this.announce();
    try {
      const text = await this.work.explain(item, {
        ...this.job(signal),
        onProgress: () => undefined,
      });
      if (!signal.aborted) this.explanations.set(itemId, text);
    } catch (error) {
      if (signal.aborted) return;
      this.explanations.delete(itemId);
      throw error;
    } finally {
      this.announce();
    }
  }

  cancel(): void {
    if (this.activity.is !== 'running') return;
    this.halt();
    this.setActivity(CANCELLED);
  }

  retry(): void {
    if (this.activity.is === 'failed') this.halt();
    this.runWhatIsDue();
  }

  /** Goes on with the interviewer that the front end now names, repeating any call under way. */
  async switchInterviewer(): Promise<void> {
    this.halt();
    this.work.forgetInterviewer();
    this.runWhatIsDue();
    if (this.activity.is === 'idle') await this.work.interviewer(this.job(this.running.signal));
  }

  /** Takes in what another window saved, and leaves the work to that window. */
  async refresh(): Promise<void> {
    const saved = await this.project.store.load(this.interview.id);
    if (saved.revision <= this.saved.revision) return;
    this.saved = saved;
    this.announce();
  }

  /** Ends the calls under way, and waits for the last save. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.halt();
    this.forgetExplanations();
    await this.saving;
    this.listeners.clear();
  }

  private dispatch(event: Event, onSaved?: () => void): Promise<void> {
    const turn = this.saving.then(async () => {
      const { store, files, folder } = this.project;
      this.saved = await store.update(this.interview.id, (now) => step(now, event).interview);
      onSaved?.();
      this.runWhatIsDue();
      this.announce();
      if (folder !== null && event.type !== 'typing') await mirrorState(files, this.interview);
    });
    this.saving = turn.catch(() => undefined);
    return turn;
  }

  private runWhatIsDue(): void {
    const [effect] = dueEffects(this.interview);
    if (!effect || this.isClosed || this.activity.is !== 'idle') return;
    this.running = new AbortController();
    this.setActivity({ is: 'running', effect, since: Date.now(), progress: '' });
    void this.run(effect, this.running.signal);
  }

  private async run(effect: Effect, signal: AbortSignal): Promise<void> {
    try {
      const event = await this.work.perform(effect, this.job(signal));
      // A reply that comes after Cancel is dropped, but a file that was written stays written.
      if (signal.aborted && event.type !== 'spec-written') return;
      await this.dispatch(event, () => {
        if (!signal.aborted) this.activity = { is: 'idle' };
      });
    } catch (error) {
      if (signal.aborted) return;
      this.frontEnd.log(error);
      this.setActivity(failureOf(effect, problemOf(error)));
    }
  }

  private job(signal: AbortSignal): Job {
    return {
      interview: this.interview,
      signal,
      emit: (event) =>
        this.dispatch(event).catch((error: unknown) => {
          this.frontEnd.log(error);
        }),
      onProgress: (progress) => {
        if (!signal.aborted && this.activity.is === 'running') {
          this.setActivity({ ...this.activity, progress });
        }
      },
    };
  }

  private halt(): void {
    this.running.abort();
    this.activity = { is: 'idle' };
  }

  private forgetExplanations(): void {
    this.explaining.abort();
    this.explaining = new AbortController();
    this.explanations.clear();
  }

  private setActivity(activity: Activity): void {
    this.activity = activity;
    this.announce();
  }

  private announce(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
