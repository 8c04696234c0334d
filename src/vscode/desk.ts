import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Style } from '../interview/interview';
import { ProblemError } from '../interview/problem';
import type { HostMessage, StartView, TodoLink } from '../protocol';
import type { Conductor } from '../workflows/conductor';
import type { FrontEnd } from '../workflows/front-end';
import {
  listInterviews,
  openInterview,
  startInterview,
  type Listed,
  type Request,
} from '../workflows/interviews';
import type { Project } from '../workflows/project';
import { accessNotices } from './access';
import type { ModelChoice } from './models/choice';
import { nameOf, type Projects } from './projects';

const STYLES: StartView['styles'] = [
  { id: 'deep', name: 'Deep', summary: 'One question at a time, until the idea is clear.' },
  { id: 'quick', name: 'Quick', summary: 'About three questions, for a bug or a small change.' },
];

export type Placed = Listed & { project: Project };

/** What this window is working on: one interview, or the start screen. Every view draws it. */
export class Desk implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  conductor: Conductor | undefined;
  private start: { project: Project; view: StartView } | undefined;
  private todoLink: TodoLink | null = null;

  constructor(
    private readonly projects: Projects,
    private readonly frontEnd: FrontEnd,
    private readonly models: ModelChoice,
  ) {}

  /** The interview on the desk, for a message that makes no sense without one. */
  current(): Conductor {
    if (this.conductor) return this.conductor;
    throw new ProblemError('No interview is open.', 'Start one, or resume one from the list.');
  }

  message(): HostMessage {
    const model = this.models.describe();
    const { conductor, todoLink } = this;
    if (conductor) return { type: 'interview', view: conductor.view(), model, todoLink };
    const empty = { idea: '', styles: STYLES, folder: null, unfinished: [], notices: [] };
    return { type: 'start', start: this.start?.view ?? empty, model };
  }

  async listAll(): Promise<{ interviews: Placed[]; problems: string[] }> {
    const lists = await Promise.all(
      this.projects.all().map(async (project) => ({ project, ...(await listInterviews(project)) })),
    );
    return {
      interviews: lists.flatMap(({ project, interviews }) =>
        interviews.map((listed) => ({ ...listed, project })),
      ),
      problems: lists.flatMap(({ problems }) => problems),
    };
  }

  async showStart(project: Project, idea = ''): Promise<void> {
    const { interviews, problems } = await this.listAll();
    const unfinished = interviews
      .filter(({ state }) => state !== 'finished')
      .map(({ id, title, detail }) => ({ id, title, detail }));
    const notices = [...accessNotices(), ...problems, ...(await project.settings()).notices];
    const view = { idea, styles: STYLES, folder: nameOf(project), unfinished, notices };
    this.start = { project, view };
    this.put(undefined);
  }

  async begin(idea: string, style: Style): Promise<void> {
    const { start } = this;
    if (!start || this.conductor) return;
    // Taken off the desk at once, so that a second click cannot start a second interview.
    this.start = undefined;
    try {
      await this.startIn(start.project, { idea, style });
    } finally {
      this.start = start;
    }
  }

  async startIn(project: Project, request: Request): Promise<Conductor> {
    const conductor = await startInterview(project, this.frontEnd, request);
    this.put(conductor);
    return conductor;
  }

  async open(id: string): Promise<Conductor> {
    if (this.conductor?.interview.id === id) return this.conductor;
    const listed = (await this.listAll()).interviews.find((interview) => interview.id === id);
    const project = listed?.project ?? this.projects.first();
    const conductor = await openInterview(project, this.frontEnd, id);
    this.put(conductor);
    return conductor;
  }

  setTodoLink(link: TodoLink | null): void {
    if (isDeepStrictEqual(link, this.todoLink)) return;
    this.todoLink = link;
    this.changed.fire();
  }

  async modelChanged(): Promise<void> {
    this.changed.fire();
    await this.conductor?.switchInterviewer();
  }

  dispose(): void {
    void this.conductor?.close();
    this.changed.dispose();
  }

  private put(conductor: Conductor | undefined): void {
    void this.conductor?.close();
    this.conductor = conductor;
    this.todoLink = null;
    conductor?.onChange(() => {
      if (this.conductor === conductor) this.changed.fire();
    });
    this.changed.fire();
  }
}
