import type { Action } from '../../interview/actions';
import { dueEffects, type Effect } from '../../interview/effects';
import type { Reopening } from '../../interview/ending/reopening';
import type { Interview } from '../../interview/interview';
import { findItem } from '../../interview/ledger/items';
import type { Citation } from '../../interview/question';
import type { Sketch } from '../../interview/sketch';
import { step, type Event } from '../../interview/step';
import { stylePolicy } from '../../interview/styles/style-policies';
import type { InterviewView } from '../../interview/view';
import type { Saved } from '../../storage/interviews';
import { mirrorState } from '../../storage/omc-state';
import { ChangeEmitter } from '../change-emitter';
import type { FrontEnd } from '../front-end';
import type { Project } from '../project';
import type { Session } from '../session';
import { viewOf } from '../view/interview-view';
import { Asides } from './asides';
import { staleCitations } from './grounding';
import { Lane, type Turn } from './lane';
import { reopening } from './spec-file';
import { Work, type Job } from './work';

const NOTHING_TO_GUESS = 'The cold read found nothing that a builder would have to guess.';

/** Conducts one interview. Every event is saved before anything follows from it. */
export class Conductor extends ChangeEmitter implements Session<InterviewView> {
  private readonly work: Work;
  /** Look-ups have a lane of their own, so that no answer waits behind one. */
  private readonly lanes: { main: Lane; lookUp: Lane };
  private readonly explanations = new Asides<string>(this.announce);
  private readonly sketches = new Asides<Sketch>(this.announce);
  private readonly coldReads = new Asides<undefined>(this.announce);
  /** It goes with the next save, which spares a write in every round. */
  private readonly unsavedUsage: Event[] = [];
  private stale: Citation[] = [];
  private saving: Promise<unknown> = Promise.resolve();
  isClosed = false;

  constructor(
    project: Project,
    private readonly frontEnd: FrontEnd,
    private saved: Saved,
  ) {
    super();
    const lane = (): Lane => new Lane(this.announce, frontEnd.log);
    this.lanes = { main: lane(), lookUp: lane() };
    this.work = new Work(project, frontEnd);
    this.runWhatIsDue();
  }

  get id(): string {
    return this.interview.id;
  }

  get project(): Project {
    return this.work.project;
  }

  get interview(): Interview {
    return this.saved.interview;
  }

  view(): InterviewView {
    const { main, lookUp } = this.lanes;
    return viewOf(this.interview, {
      activity: main.activity.is === 'idle' ? lookUp.activity : main.activity,
      explanations: this.explanations.entries,
      sketches: this.sketches.entries,
      isColdReading: [...this.coldReads.entries.values()].includes(null),
      stale: this.stale,
      unsaved: this.saved.problem,
    });
  }

  /** Resolves once the action is saved. A refused one throws a `ProblemError`. */
  async act(action: Action): Promise<void> {
    if (action.type === 'change' && this.interview.stage.at === 'done') {
      return this.reopen({ change: action.answer });
    }
    await this.dispatch(action, () => {
      if (action.type === 'typing' || action.type === 'dismiss-notices') return;
      this.clearAsides();
      const isVoid = this.interview.stopped || !this.interview.context;
      this.eachLane(isVoid ? 'halt' : 'forgetFailure');
    });
  }

  async reopen(why: Pick<Reopening, 'change' | 'items'> = {}): Promise<void> {
    const event = await reopening(this.project.files, this.frontEnd, this.interview);
    await this.dispatch({ ...event, ...why }, this.clearAsides);
  }

  /** Has a fresh model call read the spec. What it would have to guess reopens the interview. */
  async coldRead(): Promise<void> {
    await this.coldReads.fetch('spec', async (signal) => {
      const items = await this.work.coldRead(this.job(signal));
      signal.throwIfAborted();
      await (items.length > 0
        ? this.reopen({ items })
        : this.dispatch({ type: 'noticed', text: NOTHING_TO_GUESS }, this.clearAsides));
      return undefined;
    });
  }

  async sketch(itemId: string): Promise<void> {
    const item = findItem(this.interview.items, itemId);
    if (item)
      await this.sketches.fetch(itemId, (signal) => this.work.sketch(item, this.job(signal)));
  }

  async explain(itemId: string): Promise<void> {
    const item = findItem(this.interview.items, itemId);
    if (!item) return;
    await this.explanations.fetch(itemId, (signal) => this.work.explain(item, this.job(signal)));
  }

  cancel(): void {
    this.eachLane('cancel');
    this.clearAsides();
    this.announce();
  }

  retry(): void {
    if (this.interview.stage.at === 'blocked')
      this.act({ type: 'resume' }).catch(this.frontEnd.log);
    this.eachLane('forgetFailure');
    this.runWhatIsDue();
  }

  /** Goes on with the interviewer that the front end now names, repeating any call under way. */
  async switchInterviewer(): Promise<void> {
    this.eachLane('halt');
    this.work.forgetInterviewer();
    this.runWhatIsDue();
    await this.nameInterviewer();
  }

  /** Has the view say who reads the next answer. A call under way does that by itself. */
  async nameInterviewer(): Promise<void> {
    if (this.lanes.main.activity.is !== 'idle') return;
    await this.work.interviewer(this.job(new AbortController().signal));
  }

  /** Takes in what another window saved, and leaves the work to that window. */
  async refresh(): Promise<void> {
    const saved = await this.project.store.load(this.interview.id);
    if (saved.revision <= this.saved.revision) return;
    this.saved = saved;
    this.announce();
  }

  /** Marks the citations whose text has left their file. */
  async checkCitations(): Promise<void> {
    const stale = await staleCitations(this.project.workspace(), this.interview);
    if (JSON.stringify(stale) === JSON.stringify(this.stale)) return;
    this.stale = stale;
    this.announce();
  }

  /** Ends the calls under way, and waits for the last save. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.eachLane('halt');
    this.clearAsides();
    await this.saving;
    this.announce();
  }

  private dispatch(event: Event, onSaved?: () => void): Promise<void> {
    const turn = this.saving.then(async () => {
      const { store, files, folder } = this.project;
      const events = [...this.unsavedUsage, event];
      this.saved = await store.update(this.interview.id, (now) =>
        events.reduce((interview, each) => step(interview, each).interview, now),
      );
      this.unsavedUsage.splice(0, events.length - 1);
      onSaved?.();
      this.runWhatIsDue();
      this.announce();
      // The copy can wait for the call under way, whose result is saved in a moment.
      const isSettled = this.lanes.main.activity.is !== 'running' && event.type !== 'typing';
      const isMirrored = folder !== null && stylePolicy(this.interview).isMirrored;
      if (isMirrored && isSettled) await mirrorState(files, this.interview);
    });
    this.saving = turn.catch(() => undefined);
    return turn;
  }

  private runWhatIsDue(): void {
    if (this.isClosed) return;
    for (const effect of dueEffects(this.interview)) {
      const lane = effect.type === 'look-up' ? this.lanes.lookUp : this.lanes.main;
      lane.start(effect, (turn) => this.run(effect, turn));
    }
  }

  private async run(effect: Effect, { signal, onProgress, release }: Turn): Promise<void> {
    const event = await this.work.perform(effect, { ...this.job(signal), onProgress });
    // A reply that comes after Cancel is dropped, but a file that was written stays written.
    if (!signal.aborted || event.type === 'spec-written') await this.dispatch(event, release);
  }

  private job(signal: AbortSignal): Job {
    return {
      interview: this.interview,
      signal,
      emit: (event) => this.dispatch(event).catch(this.frontEnd.log),
      onProgress: () => undefined,
      onUsage: (usage) => this.unsavedUsage.push({ type: 'used', usage }),
    };
  }

  private readonly clearAsides = (): void => {
    for (const asides of [this.explanations, this.sketches, this.coldReads]) asides.clear();
  };

  private eachLane(verb: 'halt' | 'cancel' | 'forgetFailure'): void {
    for (const lane of Object.values(this.lanes)) lane[verb]();
  }
}
