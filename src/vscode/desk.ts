import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { findItem } from '../interview/ledger/items';
import { ProblemError } from '../interview/problem';
import type { HostMessage, ModelInUse, Prospects, StartView, TodoLink, Way } from '../protocol';
import type { FrontEnd } from '../workflows/front-end';
import { Conductor } from '../workflows/interviews/conductor';
import { openInterview, startInterview, type Request } from '../workflows/interviews/opening';
import type { Project } from '../workflows/project';
import type { SessionHandle, SessionRegistry } from '../workflows/session-registry';
import { questionToChange } from '../workflows/view/items';
import { listAll } from './interview-list';
import type { ModelChoice } from './models/choice';
import {
  follow,
  isRunning,
  restart,
  specOf,
  type ProcedureSession,
} from './procedures/procedure-session';
import type { Projects } from './projects';
import { stopWithConsent, tellOfKeptModel } from './runs/leaving';
import type { SpecFile } from './specs/spec-files';
import { BLANK_START, startViewOf } from './start-view';

export type EditorSession = Conductor | ProcedureSession;

/** What the panel and the sidebar show: one session, or the start screen. */
export class Desk implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly progressed = new vscode.EventEmitter<void>();
  /** There is more to show on the same screen. */
  readonly onDidProgress = this.progressed.event;
  private shown: SessionHandle<EditorSession> | undefined;
  /** The interviews confirmed in this window, which another window only watches finish. */
  readonly confirmedHere = new WeakSet<Conductor>();
  private start: { project: Project; view: StartView } | undefined;
  private todoLink: TodoLink | null = null;
  private prospects: Prospects | null = null;
  private pending: Way['id'] | undefined;
  private changing: string | null = null;
  /** The model that a run under way keeps, though another has been chosen since. */
  private keptModel: ModelInUse | undefined;

  constructor(
    private readonly sessions: SessionRegistry<EditorSession>,
    private readonly projects: Projects,
    private readonly frontEnd: FrontEnd,
    private readonly models: ModelChoice,
  ) {}

  get session(): EditorSession | undefined {
    return this.shown?.session;
  }

  get conductor(): Conductor | undefined {
    return this.session instanceof Conductor ? this.session : undefined;
  }

  get procedure(): ProcedureSession | undefined {
    return this.session instanceof Conductor ? undefined : this.session;
  }

  /** The interview on the desk, for a message that makes no sense without one. */
  current(): Conductor {
    if (this.conductor) return this.conductor;
    throw new ProblemError(
      'interview-not-found',
      'No interview is open.',
      'Start one, or resume one from the list.',
    );
  }

  spec(): SpecFile | undefined {
    const project = this.session?.project;
    const detail = this.procedure?.view().detail;
    const path = detail ? specOf(detail) : this.conductor?.interview.spec?.path;
    return project && path !== undefined ? { project, path } : undefined;
  }

  /** The run on the desk, while it may have processes of its own. */
  running(): ProcedureSession | undefined {
    return this.procedure && isRunning(this.procedure) ? this.procedure : undefined;
  }

  /** Comes before anything is put on the desk. Throws a `CancellationError` if a run is to go on. */
  async makeRoom(): Promise<void> {
    const running = this.running();
    if (running) await stopWithConsent(running);
  }

  finishedSpec(): SpecFile | undefined {
    const at = this.procedure?.view().screen.at ?? this.conductor?.interview.stage.at;
    return at === 'finished' || at === 'done' ? this.spec() : undefined;
  }

  message(): HostMessage {
    const model = (this.running() && this.keptModel) ?? this.models.describe();
    const { conductor, procedure, todoLink, pending } = this;
    const prospects = this.prospects && { ...this.prospects, pending };
    if (conductor) {
      const changing = questionToChange(findItem(conductor.interview.items, this.changing ?? ''));
      return { type: 'interview', view: conductor.view(), model, todoLink, prospects, changing };
    }
    if (procedure) {
      const { project } = procedure;
      const view = procedure.view();
      return { type: 'procedure', folder: project.folder, view, model, prospects };
    }
    return { type: 'start', start: this.start?.view ?? BLANK_START, model };
  }

  async showStart(project: Project, idea = ''): Promise<void> {
    await this.makeRoom();
    this.start = { project, view: await startViewOf(project, idea, await listAll(this.projects)) };
    this.put(undefined);
  }

  async begin(request: Request): Promise<void> {
    const { start } = this;
    if (!start || this.session) return;
    // Taken off the desk at once, so that a second click cannot start a second interview.
    this.start = undefined;
    try {
      await this.startIn(start.project, request);
    } finally {
      this.start = start;
    }
  }

  async startIn(project: Project, request: Request): Promise<Conductor> {
    await this.makeRoom();
    const conductor = await startInterview(project, this.frontEnd, request);
    this.put(this.sessions.add(conductor));
    return conductor;
  }

  async open(id: string): Promise<Conductor> {
    if (this.conductor?.interview.id === id) return this.conductor;
    await this.makeRoom();
    this.put(await this.sessions.open(id, () => this.loadInterview(id)));
    return this.current();
  }

  showProcedure(procedure: ProcedureSession): void {
    this.put(this.sessions.add(procedure));
  }

  setProspects(prospects: Prospects | null): void {
    if (isDeepStrictEqual(prospects, this.prospects)) return;
    this.prospects = prospects;
    this.changed.fire();
  }

  async whilePending(way: Way['id'], work: () => Promise<void>): Promise<void> {
    this.pending = way;
    this.progressed.fire();
    await work().finally(() => {
      if (this.pending === way) this.pending = undefined;
      this.progressed.fire();
    });
  }

  /** For a change on disk that a file watcher may report late, or never. */
  redraw(): void {
    this.changed.fire();
  }

  setTodoLink(link: TodoLink | null): void {
    if (isDeepStrictEqual(link, this.todoLink)) return;
    this.todoLink = link;
    this.changed.fire();
  }

  setChanging(itemId: string | null): void {
    this.changing = itemId;
    this.changed.fire();
  }

  async modelChanged(): Promise<void> {
    this.announce();
    if (this.running()) tellOfKeptModel();
    else if (this.procedure) await restart(this.procedure);
    else await this.conductor?.switchInterviewer();
  }

  retry(): void {
    this.models.forgetContexts();
    this.session?.retry();
  }

  dispose(): void {
    void this.shown?.release();
    this.changed.dispose();
    this.progressed.dispose();
  }

  private announce(): void {
    if (!this.running()) this.keptModel = this.models.describe();
    this.changed.fire();
  }

  private async loadInterview(id: string): Promise<Conductor> {
    const { interviews } = await listAll(this.projects);
    const project = interviews.find((listed) => listed.id === id)?.project ?? this.projects.first();
    return openInterview(project, this.frontEnd, id);
  }

  /** The session shown before is only released, and goes on if anything else holds it. */
  private put(handle: SessionHandle<EditorSession> | undefined): void {
    void this.shown?.release();
    this.shown = handle;
    this.todoLink = null;
    this.prospects = null;
    this.pending = undefined;
    this.changing = null;
    this.keptModel = this.models.describe();
    const announce = (): void => {
      if (this.shown === handle) this.announce();
    };
    this.conductor?.onChange(announce);
    if (this.procedure) {
      follow(this.procedure, announce, () => {
        this.progressed.fire();
      });
    }
    this.changed.fire();
  }
}
