import * as vscode from 'vscode';
import * as z from 'zod';
import type { ServerInstall } from '../workflows/connect/server-copy';
import type { FrontEnd } from '../workflows/front-end';
import type { Conductor } from '../workflows/interviews/conductor';
import { removeInterview } from '../workflows/interviews/remove-interview';
import type { ActiveSession } from './active-session';
import { connectCommands } from './agents/connect-commands';
import type { CommandHandlers } from './contribution-ids';
import { showDecisionSearch } from './decisions/search-decisions-command';
import type { DocumentOpener } from './document-opener';
import type { HandoffController } from './handoff/handoff-controller';
import { askForFilter } from './interview-filter';
import { listAllInterviews, type ProjectInterview } from './interview-list';
import type { InterviewPanel } from './interview-panel';
import { InterviewNode, type InterviewTree } from './interview-tree';
import { openAnswerForChange } from './ledger/change-answer-command';
import { lintCommands } from './lint/lint-commands';
import type { SpecDiagnostics } from './lint/spec-diagnostics';
import { forgetKey, showModelPicker } from './models/model-picker';
import type { ModelSelection } from './models/model-selection';
import type { OutputLog } from './output-log';
import type { ProjectRegistry } from './project-registry';
import type { RunApprovals } from './runs/run-approvals';
import { runCommands } from './runs/run-commands';
import type { SentRequests } from './sent-requests';
import { specCommands } from './specs/spec-commands';
import { todoCommands } from './todos/todo-commands';

interface Services {
  activeSession: ActiveSession;
  panel: InterviewPanel;
  tree: InterviewTree;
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

interface InterviewChoice {
  title: string;
  states: ProjectInterview['state'][];
  whenNone: string;
}

const CHOICES = {
  unfinished: {
    title: 'Resume an interview',
    states: ['unfinished', 'foreign'],
    whenNone: 'There is no unfinished interview here.',
  },
  finished: {
    title: 'Which finished interview?',
    states: ['finished'],
    whenNone: 'There is no finished interview here.',
  },
  own: {
    title: 'Remove which interview?',
    states: ['unfinished', 'finished'],
    whenNone: 'There is no interview here.',
  },
} satisfies Record<string, InterviewChoice>;

async function pickInterview(
  projects: ProjectRegistry,
  { title, states, whenNone }: InterviewChoice,
): Promise<ProjectInterview | undefined> {
  const { interviews } = await listAllInterviews(projects);
  const items = interviews
    .filter(({ state }) => states.includes(state))
    .map((interview) => ({ interview, label: interview.title, description: interview.detail }));
  if (items.length === 0) {
    void vscode.window.showInformationMessage(whenNone);
    return undefined;
  }
  return (await vscode.window.showQuickPick(items, { title, ignoreFocusOut: true }))?.interview;
}

async function confirmAndRemove(
  activeSession: ActiveSession,
  { id, title, spec, project }: ProjectInterview,
): Promise<void> {
  const detail = `Its questions and answers are deleted for good.${spec === null ? '' : ' Its spec stays.'}`;
  if (
    !(await vscode.window.showWarningMessage(
      `Remove “${title}”?`,
      { modal: true, detail },
      'Remove',
    ))
  )
    return;
  const open = activeSession.conductor?.id === id ? activeSession.conductor : undefined;
  await open?.close();
  try {
    await removeInterview(project, id);
  } finally {
    if (open) await activeSession.showStart(project);
    else activeSession.redraw();
  }
}

export function createCommandHandlers(services: Services): CommandHandlers {
  const { activeSession, panel, tree, projects, models, sent, log } = services;

  /** The argument is an interview's id or its row in the tree. Without one, the user picks. */
  async function show(argument: unknown, isFinished: boolean): Promise<Conductor | undefined> {
    const given = argument instanceof InterviewNode ? argument.interview.id : argument;
    const choice = isFinished ? CHOICES.finished : CHOICES.unfinished;
    const id = z.string().safeParse(given).data ?? (await pickInterview(projects, choice))?.id;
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
    async remove(argument) {
      const interview =
        argument instanceof InterviewNode
          ? argument.interview
          : await pickInterview(projects, CHOICES.own);
      if (interview) await confirmAndRemove(activeSession, interview);
    },
    filterInterviews: () =>
      askForFilter(tree.filter, (words) => {
        tree.setFilter(words);
      }),
    clearInterviewFilter() {
      tree.setFilter('');
      return Promise.resolve();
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
