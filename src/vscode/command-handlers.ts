import * as vscode from 'vscode';
import * as z from 'zod';
import type { ServerInstall } from '../workflows/connect/server-copy';
import type { FrontEnd } from '../workflows/front-end';
import type { Conductor } from '../workflows/interviews/conductor';
import type { ActiveSession } from './active-session';
import { connectCommands } from './agents/connect-commands';
import { showDecisionSearch } from './decisions/search-decisions-command';
import type { DocumentOpener } from './document-opener';
import type { HandoffController } from './handoff/handoff-controller';
import { listAllInterviews, type ProjectInterview } from './interview-list';
import { openAnswerForChange } from './ledger/change-answer-command';
import type { SpecDiagnostics } from './lint/spec-diagnostics';
import { lintCommands } from './lint/lint-commands';
import type { OutputLog } from './output-log';
import type { ModelSelection } from './models/model-selection';
import { forgetKey, showModelPicker } from './models/model-picker';
import type { CommandHandlers } from './contribution-ids';
import type { InterviewPanel } from './interview-panel';
import type { ProjectRegistry } from './project-registry';
import type { RunApprovals } from './runs/run-approvals';
import { runCommands } from './runs/run-commands';
import type { SentRequests } from './sent-requests';
import { specCommands } from './specs/spec-commands';
import { todoCommands } from './todos/todo-commands';
import { InterviewNode } from './interview-tree';

interface Services {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  projects: ProjectRegistry;
  models: ModelSelection;
  documents: DocumentOpener;
  handoffs: HandoffController;
  checks: SpecDiagnostics;
  approvals: RunApprovals;
  install: ServerInstall;
  frontEnd: FrontEnd;
  sent: SentRequests;
  log: OutputLog;
}

async function pickInterview(
  projects: ProjectRegistry,
  isFinished: boolean,
): Promise<string | undefined> {
  const isWanted = ({ state }: ProjectInterview): boolean => (state === 'finished') === isFinished;
  const interviews = (await listAllInterviews(projects)).interviews.filter(isWanted);
  if (interviews.length === 0) {
    const kind = isFinished ? 'finished' : 'unfinished';
    void vscode.window.showInformationMessage(`There is no ${kind} interview here.`);
    return undefined;
  }
  const picked = await vscode.window.showQuickPick(
    interviews.map(({ id, title, detail }) => ({ id, label: title, description: detail })),
    {
      title: isFinished ? 'Which finished interview?' : 'Resume an interview',
      ignoreFocusOut: true,
    },
  );
  return picked?.id;
}

export function createCommandHandlers(services: Services): CommandHandlers {
  const { activeSession, panel, projects, models, sent, log } = services;

  /** The argument is an interview's id or its row in the tree. Without one, the user picks. */
  async function show(argument: unknown, isFinished: boolean): Promise<Conductor | undefined> {
    const given = argument instanceof InterviewNode ? argument.interview.id : argument;
    const id = z.string().safeParse(given).data ?? (await pickInterview(projects, isFinished));
    if (id === undefined) return undefined;
    const conductor = await activeSession.open(id);
    panel.reveal();
    return conductor;
  }

  return {
    ...todoCommands(services),
    ...specCommands(services),
    ...lintCommands(services),
    ...runCommands(services),
    ...connectCommands(services),
    async start(idea) {
      const project = await projects.choose();
      if (!project) return;
      await activeSession.showStart(project, z.string().safeParse(idea).data);
      panel.reveal();
    },
    async resume(argument) {
      await (await show(argument, false))?.act({ type: 'resume' });
    },
    async reopen(argument) {
      await (await show(argument, true))?.reopen();
    },
    changeAnswer: (argument) => openAnswerForChange(services, argument),
    async coldRead(argument) {
      const activeId = activeSession.finishedSpec() && activeSession.conductor?.interview.id;
      await (await show(argument ?? activeId, true))?.coldRead();
    },
    searchDecisions: () => showDecisionSearch(projects, services.documents),
    selectModel: () => showModelPicker(models),
    forgetKey: () => forgetKey(models),
    showSent: () => sent.show(),
    showLog() {
      log.show();
      return Promise.resolve();
    },
  };
}
