import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { ProblemError } from '../common/problem-error';
import type { Attachment } from '../interview/attachments';
import { findItem } from '../interview/ledger/ledger-items';
import type {
  BuildOption,
  HostMessage,
  ModelInUse,
  ModelOffer,
  NextSteps,
  StartView,
  TodoLink,
} from '../protocol';
import type { FrontEnd } from '../workflows/front-end';
import { checkAttachmentsFit } from '../workflows/interviews/attach-files';
import { Conductor } from '../workflows/interviews/conductor';
import {
  openInterview,
  startInterview,
  type StartInterviewRequest,
} from '../workflows/interviews/open-interview';
import type { Project } from '../workflows/project';
import type { SessionHandle, SessionRegistry } from '../workflows/session-registry';
import { questionToChange } from '../workflows/view/item-views';
import { pickAttachments } from './attachment-picker';
import { listAllInterviews } from './interview-list';
import type { ModelSelection } from './models/model-selection';
import {
  isRunning,
  type ProcedureSession,
  procedureSpecPath,
  restartProcedure,
  watchProcedure,
} from './procedures/procedure-session';
import type { ProjectRegistry } from './project-registry';
import { confirmAndStopRun, warnRunKeepsModel } from './runs/stop-run-prompt';
import type { SpecFile } from './specs/spec-files';
import { buildStartView, EMPTY_START_VIEW } from './start-view';

export type EditorSession = Conductor | ProcedureSession;

/** What the panel and the sidebar show: one session, or the start screen. */
export class ActiveSession implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly progressed = new vscode.EventEmitter<void>();
  /** There is more to show on the same screen. */
  readonly onDidProgress = this.progressed.event;
  private shown: SessionHandle<EditorSession> | undefined;
  /** The interviews confirmed in this window, which another window only watches finish. */
  readonly confirmedHere = new WeakSet<Conductor>();
  private start:
    | {
        project: Project;
        view: StartView;
        attachments: Attachment[];
        covered: vscode.TextEditor | undefined;
      }
    | undefined;
  private offers: ModelOffer[] = [];
  private todoLink: TodoLink | null = null;
  private prospects: NextSteps | null = null;
  private pending: BuildOption['id'] | undefined;
  private changing: string | null = null;
  /** The model that a run under way keeps, though another has been chosen since. */
  private keptModel: ModelInUse | undefined;

  constructor(
    private readonly sessions: SessionRegistry<EditorSession>,
    private readonly projects: ProjectRegistry,
    private readonly frontEnd: FrontEnd,
    private readonly models: ModelSelection,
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

  get isAtStart(): boolean {
    return this.start !== undefined && this.session === undefined;
  }

  /** The active interview. Throws when there is none. */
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
    const path = detail ? procedureSpecPath(detail) : this.conductor?.interview.spec?.path;
    return project && path !== undefined ? { project, path } : undefined;
  }

  /** The active run, while it may have processes of its own. */
  running(): ProcedureSession | undefined {
    return this.procedure && isRunning(this.procedure) ? this.procedure : undefined;
  }

  /**
   * Call this before replacing the active session. Throws a `CancellationError` if the user keeps a
   * run going.
   */
  async confirmStopRun(): Promise<void> {
    const running = this.running();
    if (running) await confirmAndStopRun(running);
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
    const start = {
      ...(this.start?.view ?? EMPTY_START_VIEW),
      offers: this.offers,
      attachments: this.start?.attachments.map(({ name }) => name) ?? [],
    };
    return { type: 'start', start, model };
  }

  async showStart(project: Project, idea = ''): Promise<void> {
    const covered = vscode.window.activeTextEditor;
    await this.confirmStopRun();
    this.start = {
      project,
      covered,
      attachments: this.isAtStart ? (this.start?.attachments ?? []) : [],
      view: await buildStartView(project, idea, await listAllInterviews(this.projects)),
    };
    this.setSession(undefined);
  }

  async attach(): Promise<void> {
    const { start } = this;
    if (!start) return;
    const added = await pickAttachments(start.project, start.covered);
    const isReplaced = (old: Attachment): boolean =>
      added.some(({ name, firstLine }) => name === old.name && firstLine === old.firstLine);
    const attachments = [...start.attachments.filter((old) => !isReplaced(old)), ...added];
    checkAttachmentsFit(attachments);
    start.attachments = attachments;
    this.changed.fire();
  }

  detach(index: number): void {
    this.start?.attachments.splice(index, 1);
    this.changed.fire();
  }

  async begin(request: StartInterviewRequest): Promise<void> {
    const { start } = this;
    if (!start || this.session) return;
    // Cleared at once, so that a second click cannot start a second interview.
    this.start = undefined;
    try {
      await this.startIn(start.project, { ...request, attachments: start.attachments });
    } finally {
      this.start = start;
    }
  }

  async startIn(project: Project, request: StartInterviewRequest): Promise<Conductor> {
    await this.confirmStopRun();
    const conductor = await startInterview(project, this.frontEnd, request);
    this.setSession(this.sessions.add(conductor));
    return conductor;
  }

  async open(id: string): Promise<Conductor> {
    if (this.conductor?.interview.id === id) return this.conductor;
    await this.confirmStopRun();
    this.setSession(await this.sessions.open(id, () => this.loadInterview(id)));
    return this.current();
  }

  showProcedure(procedure: ProcedureSession): void {
    this.setSession(this.sessions.add(procedure));
  }

  setOffers(offers: ModelOffer[]): void {
    if (isDeepStrictEqual(offers, this.offers)) return;
    this.offers = offers;
    this.changed.fire();
  }

  setNextSteps(prospects: NextSteps | null): void {
    if (isDeepStrictEqual(prospects, this.prospects)) return;
    this.prospects = prospects;
    this.changed.fire();
  }

  async whilePending(way: BuildOption['id'], work: () => Promise<void>): Promise<void> {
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
    this.notifyChange();
    if (this.running()) warnRunKeepsModel();
    else if (this.procedure) await restartProcedure(this.procedure);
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

  private notifyChange(): void {
    if (!this.running()) this.keptModel = this.models.describe();
    this.changed.fire();
  }

  private async loadInterview(id: string): Promise<Conductor> {
    const { interviews } = await listAllInterviews(this.projects);
    const project = interviews.find((listed) => listed.id === id)?.project ?? this.projects.first();
    return openInterview(project, this.frontEnd, id);
  }

  /** The session shown before is only released, and goes on if anything else holds it. */
  private setSession(handle: SessionHandle<EditorSession> | undefined): void {
    void this.shown?.release();
    this.shown = handle;
    this.todoLink = null;
    this.prospects = null;
    this.pending = undefined;
    this.changing = null;
    this.keptModel = this.models.describe();
    const notifyChange = (): void => {
      if (this.shown === handle) this.notifyChange();
    };
    this.conductor?.onChange(notifyChange);
    if (this.procedure) {
      watchProcedure(this.procedure, notifyChange, () => {
        this.progressed.fire();
      });
    }
    this.changed.fire();
  }
}
