import { dueEffects, type Effect } from '../../interview/due-effects';
import { isScored } from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import { findItem } from '../../interview/ledger/ledger-items';
import type { Sketch } from '../../interview/option-sketch';
import type { Citation } from '../../interview/question-schema';
import { pendingQuestion } from '../../interview/replies/apply-replies';
import type { ReopenRequest } from '../../interview/review/reopen-interview';
import { type InterviewEvent, step } from '../../interview/step';
import { isQuick } from '../../interview/styles/quick/quick-facts';
import { stylePolicy } from '../../interview/styles/style-policies';
import type { UserAction } from '../../interview/user-actions';
import type { InterviewView } from '../../interview/view-schema';
import { builtinInterviewer } from '../../interviewers/builtin/builtin-interviewer';
import type { SavedInterview } from '../../storage/interview-store';
import { writeOmcMirror } from '../../storage/omc-state';
import { ChangeEmitter } from '../change-emitter';
import type { FrontEnd } from '../front-end';
import { maskUserAction, SECRET_NOTICE } from '../mask-user-text';
import type { Project } from '../project';
import type { Session } from '../session';
import { agentStatus } from '../view/effect-status';
import { buildInterviewView } from '../view/interview-view';
import { type EffectContext, EffectRunner } from './effect-runner';
import { EffectSlot, type SlotHandle } from './effect-slot';
import { SideRequests } from './side-requests';
import { createReopenEvent, isSpecMissing, writeMissingSpec } from './spec-file';
import { findStaleCitations } from './verify-citations';

const NOTHING_TO_GUESS = 'The cold read found nothing that a builder would have to guess.';

function applyEvent(interview: Interview, event: InterviewEvent): Interview {
  return step(interview, event).interview;
}

/** Conducts one interview. Every event is saved before anything follows from it. */
export class Conductor extends ChangeEmitter implements Session<InterviewView> {
  private readonly effects: EffectRunner;
  /** Look-ups and replies have slots of their own, so that no answer waits behind one. */
  private readonly slots: { main: EffectSlot; lookUp: EffectSlot; reply: EffectSlot };

  private readonly sketches = new SideRequests<Sketch>(this.announce);
  private readonly coldReads = new SideRequests<undefined>(this.announce);
  /** Usage and reads go with the next save, which spares a write in every round. */
  private readonly unsavedEvents: InterviewEvent[] = [];
  private stale: Citation[] = [];
  private isSpecMissing = false;
  private agent = { isPresent: true, since: Date.now() };
  /** Keeps actions in the order in which they came, though only some wait to be masked. */
  private masking: Promise<unknown> = Promise.resolve();
  private saving: Promise<unknown> = Promise.resolve();
  isClosed = false;

  constructor(
    project: Project,
    private readonly frontEnd: FrontEnd,
    private saved: SavedInterview,
  ) {
    super();
    const slot = (): EffectSlot => new EffectSlot(this.announce, frontEnd.log);
    this.slots = { main: slot(), lookUp: slot(), reply: slot() };
    this.effects = new EffectRunner(project, frontEnd);
    this.runDueEffects();
  }

  get id(): string {
    return this.interview.id;
  }

  get project(): Project {
    return this.effects.project;
  }

  get interview(): Interview {
    return this.saved.interview;
  }

  /** An interview that an agent leads has its effects run by that agent's server, and by nobody else. */
  private get runsEffects(): boolean {
    return (this.interview.caller?.role === 'leads') === (this.frontEnd.isAgent ?? false);
  }

  view(): InterviewView {
    const { main, lookUp, reply } = this.slots;
    const reading = [reply, lookUp]
      .map(({ activity }) => (activity.is === 'running' ? activity.progress : ''))
      .find(Boolean);
    const elsewhere =
      this.runsEffects || this.frontEnd.isAgent
        ? undefined
        : agentStatus(this.interview, this.agent.isPresent, this.agent.since);
    const counted = this.unsavedUsage.reduce(applyEvent, this.interview);
    return buildInterviewView(
      { ...this.interview, usage: counted.usage },
      {
        activity: elsewhere ?? (main.activity.is === 'idle' ? lookUp.activity : main.activity),
        reading: reading ?? '',
        sketches: this.sketches.entries,
        isColdReading: [...this.coldReads.entries.values()].includes(null),
        stale: this.stale,
        isSpecMissing: this.isSpecMissing && this.interview.stage.at === 'done',
        unsaved: this.saved.problem,
      },
    );
  }

  /** Resolves once the action is saved. A refused one throws a `ProblemError`. */
  async act(typed: UserAction, { isRelayed = false } = {}): Promise<void> {
    const masking = this.masking.then(() => maskUserAction(this.project, typed));
    this.masking = masking.catch(() => undefined);
    const action = await masking;
    await (isRelayed
      ? this.dispatch({ type: 'relayed', action }, this.dropVoidEffects)
      : this.applyAction(action));
    if (action !== typed) await this.dispatch({ type: 'noticed', text: SECRET_NOTICE });
  }

  private async applyAction(action: UserAction): Promise<void> {
    if (action.type === 'change' && this.interview.stage.at === 'done') {
      return this.reopen({ change: action.answer });
    }
    await this.dispatch(action, () => {
      if (['typing', 'dismiss-notices', 'ask'].includes(action.type)) return;
      this.agent.since = Date.now();
      this.dropVoidEffects();
    });
  }

  async reopen(why: Pick<ReopenRequest, 'change' | 'items'> = {}): Promise<void> {
    const event = await createReopenEvent(this.project.files, this.frontEnd, this.interview);
    this.effects.forgetInterviewer();
    // A model that cannot be had is reported at the first call.
    const hasModel = (await this.frontEnd.models().catch(() => null)) !== null;
    await this.dispatch({ ...event, ...why, hasModel }, this.clearSideRequests);
  }

  /** Has a fresh model call read the spec. What it would have to guess reopens the interview. */
  async coldRead(): Promise<void> {
    await this.coldReads.fetch('spec', async (signal) => {
      const items = await this.effects.coldRead(this.effectContext(signal));
      signal.throwIfAborted();
      await (items.length > 0
        ? this.reopen({ items })
        : this.dispatch({ type: 'noticed', text: NOTHING_TO_GUESS }, this.clearSideRequests));
      return undefined;
    });
  }

  async sketch(itemId: string): Promise<void> {
    const item = findItem(this.interview.items, itemId);
    if (item)
      await this.sketches.fetch(itemId, (signal) =>
        this.effects.sketch(item, this.effectContext(signal)),
      );
  }

  /** Cancels the reply that the user is waiting for, or else every call. */
  cancel(): void {
    if (pendingQuestion(this.interview) && this.interview.stage.at !== 'working') {
      const halt = (): void => {
        this.slots.reply.halt();
      };
      halt();
      this.dispatch({ type: 'reply-failed', problem: null }, halt).catch(this.frontEnd.log);
      return;
    }
    this.forEachSlot('cancel');
    this.clearSideRequests();
    this.announce();
  }

  retry(): void {
    if (this.isLeftByAgent) this.takeOver().catch(this.frontEnd.log);
    if (this.interview.stage.at === 'blocked')
      this.act({ type: 'resume' }).catch(this.frontEnd.log);
    this.forEachSlot('forgetFailure');
    this.runDueEffects();
  }

  /** Goes on with the interviewer that the front end now names, repeating any call under way. */
  async switchInterviewer(): Promise<void> {
    this.forEachSlot('halt');
    this.effects.forgetInterviewer();
    if (this.isLeftByAgent) await this.takeOver();
    this.runDueEffects();
    await this.nameInterviewer();
  }

  /** Goes on with the built-in interviewer until this session ends, and changes no setting. */
  async fallBackToBuiltin(): Promise<void> {
    this.forEachSlot('halt');
    this.effects.useInterviewer(builtinInterviewer);
    if (this.isLeftByAgent) await this.takeOver();
    this.runDueEffects();
    await this.nameInterviewer();
  }

  /** Has the view say who reads the next answer. A call under way does that by itself. */
  async nameInterviewer(): Promise<void> {
    if (this.slots.main.activity.is !== 'idle' || this.interview.caller) return;
    await this.effects.interviewer(this.effectContext(new AbortController().signal));
  }

  /** Takes in what another window saved, and leaves the work to that window. */
  async refresh(): Promise<void> {
    const saved = await this.project.store.load(this.interview.id);
    if (saved.revision <= this.saved.revision) return;
    this.saved = saved;
    this.announce();
  }

  /** For an agent's server: takes in what the editor saved, and does the work that follows from it. */
  async catchUp(): Promise<void> {
    const before = this.saved;
    await this.refresh();
    if (this.saved === before) return;
    this.dropVoidEffects();
    this.runDueEffects();
  }

  setAgentPresent(isPresent: boolean): void {
    if (isPresent === this.agent.isPresent) return;
    this.agent = { isPresent, since: Date.now() };
    this.announce();
  }

  /** Goes on with this front end's own interviewer, in place of the agent that led. */
  async takeOver(): Promise<void> {
    await this.dispatch({ type: 'caller-left' });
    await this.nameInterviewer();
  }

  private get isLeftByAgent(): boolean {
    return !this.runsEffects && !this.agent.isPresent;
  }

  /** Marks the citations whose text has left their file. */
  async checkCitations(): Promise<void> {
    const stale = await findStaleCitations(this.project.workspace(), this.interview);
    if (JSON.stringify(stale) === JSON.stringify(this.stale)) return;
    this.stale = stale;
    this.announce();
  }

  /** Notes whether the spec's file is still there. */
  async checkSpec(): Promise<void> {
    const { interview } = this;
    const isMissing = await isSpecMissing(this.project.files, interview);
    if (isMissing === this.isSpecMissing || interview.spec !== this.interview.spec) return;
    this.isSpecMissing = isMissing;
    this.announce();
  }

  async writeSpecAgain(): Promise<void> {
    await this.dispatch(await writeMissingSpec(this.project.files, this.interview));
  }

  /** Ends the calls under way, and waits for the last save. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.forEachSlot('halt');
    this.clearSideRequests();
    await this.masking;
    await this.saving;
    await this.saveUsage();
    this.announce();
  }

  private get unsavedUsage(): InterviewEvent[] {
    return this.unsavedEvents.filter(({ type }) => type === 'used');
  }

  /** For calls that ended with no result to be saved with. */
  private async saveUsage(): Promise<void> {
    if (this.unsavedUsage.length === 0) return;
    const usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
    await this.dispatch({ type: 'used', usage }).catch(this.frontEnd.log);
  }

  private dispatch(event: InterviewEvent, onSaved?: () => void): Promise<void> {
    const turn = this.saving.then(async () => {
      const { store, files, folder } = this.project;
      const events = [...this.unsavedEvents, event];
      this.saved = await store.update(this.interview.id, (now) => events.reduce(applyEvent, now));
      this.unsavedEvents.splice(0, events.length - 1);
      if (event.type === 'spec-written') this.isSpecMissing = false;
      onSaved?.();
      this.runDueEffects();
      this.announce();
      // The copy can wait for the call under way, whose result is saved in a moment.
      const isSettled = this.slots.main.activity.is !== 'running' && event.type !== 'typing';
      const isMirrored = folder !== null && stylePolicy(this.interview).isMirrored;
      if (isMirrored && isSettled) await writeOmcMirror(files, this.interview);
    });
    this.saving = turn.catch(() => undefined);
    return turn;
  }

  private runDueEffects(): void {
    if (this.isClosed || !this.runsEffects) return;
    for (const effect of dueEffects(this.interview)) {
      const { main, lookUp, reply } = this.slots;
      const slot = effect.type === 'look-up' ? lookUp : effect.type === 'reply' ? reply : main;
      slot.start(effect, (turn) => this.run(effect, turn));
    }
  }

  private async run(effect: Effect, { signal, onProgress, release }: SlotHandle): Promise<void> {
    const context = { ...this.effectContext(signal), onProgress };
    const event = await this.effects.perform(effect, context).catch(async (error: unknown) => {
      if (!signal.aborted) await this.saveUsage();
      throw error;
    });
    // A reply that comes after Cancel is dropped, but a file that was written stays written.
    if (!signal.aborted || event.type === 'spec-written') await this.dispatch(event, release);
  }

  private effectContext(signal: AbortSignal): EffectContext {
    return {
      interview: this.interview,
      signal,
      emit: (event) => this.dispatch(event).catch(this.frontEnd.log),
      onProgress: () => undefined,
      onRead: (reads, steps) => this.unsavedEvents.push({ type: 'code-read', reads, steps }),
      onUsage: (usage) => this.unsavedEvents.push({ type: 'used', usage }),
    };
  }

  /** Ends the calls that the latest action has made pointless, and lets failed ones be tried again. */
  private readonly dropVoidEffects = (): void => {
    const { interview } = this;
    const { activity } = this.slots.main;
    // A draft that was begun ahead of an answer is of no use if the answer added something.
    const isDrafting = activity.is === 'running' && activity.effect.type === 'draft';
    if (isDrafting && !isScored(interview) && !isQuick(interview)) this.slots.main.halt();
    this.clearSideRequests();
    const isVoid = interview.stopped || !interview.context || !this.runsEffects;
    this.forEachSlot(isVoid ? 'halt' : 'forgetFailure');
  };

  private readonly clearSideRequests = (): void => {
    for (const requests of [this.sketches, this.coldReads]) requests.clear();
  };

  private forEachSlot(verb: 'halt' | 'cancel' | 'forgetFailure'): void {
    for (const slot of Object.values(this.slots)) slot[verb]();
  }
}
