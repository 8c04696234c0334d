import * as vscode from 'vscode';
import * as z from 'zod';
import type { FrontEnd } from '../workflows/front-end';
import type { Conductor } from '../workflows/interviews/conductor';
import type { Desk } from './desk';
import type { Documents } from './documents';
import type { Handoffs } from './handoff/handoffs';
import { listAll, type Placed } from './interview-list';
import { changeAnswer } from './ledger/changing';
import type { SpecChecks } from './lint/checks';
import { lintCommands } from './lint/commands';
import type { Log } from './log';
import type { ModelChoice } from './models/choice';
import { forgetKey, selectModel } from './models/select';
import type { Commands } from './names';
import type { Panel } from './panel';
import type { Projects } from './projects';
import type { Approvals } from './runs/approvals';
import { runCommands } from './runs/commands';
import type { SentRequests } from './sent';
import { specCommands } from './specs/commands';
import { todoCommands } from './todos/commands';
import { InterviewNode } from './tree';

interface Parts {
  desk: Desk;
  panel: Panel;
  projects: Projects;
  models: ModelChoice;
  documents: Documents;
  handoffs: Handoffs;
  checks: SpecChecks;
  approvals: Approvals;
  frontEnd: FrontEnd;
  sent: SentRequests;
  log: Log;
}

async function pickInterview(projects: Projects, isFinished: boolean): Promise<string | undefined> {
  const isWanted = ({ state }: Placed): boolean => (state === 'finished') === isFinished;
  const interviews = (await listAll(projects)).interviews.filter(isWanted);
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

export function createCommands(parts: Parts): Commands {
  const { desk, panel, projects, models, sent, log } = parts;

  /** The argument is an interview's id or its row in the tree. Without one, the user picks. */
  async function show(argument: unknown, isFinished: boolean): Promise<Conductor | undefined> {
    const given = argument instanceof InterviewNode ? argument.interview.id : argument;
    const id = z.string().safeParse(given).data ?? (await pickInterview(projects, isFinished));
    if (id === undefined) return undefined;
    const conductor = await desk.open(id);
    panel.reveal();
    return conductor;
  }

  return {
    ...todoCommands(parts),
    ...specCommands(parts),
    ...lintCommands(parts),
    ...runCommands(parts),
    async start(idea) {
      const project = await projects.choose();
      if (!project) return;
      await desk.showStart(project, z.string().safeParse(idea).data);
      panel.reveal();
    },
    async resume(argument) {
      await (await show(argument, false))?.act({ type: 'resume' });
    },
    async reopen(argument) {
      await (await show(argument, true))?.reopen();
    },
    changeAnswer: (argument) => changeAnswer(parts, argument),
    async coldRead(argument) {
      const onDesk = desk.finishedSpec() && desk.conductor?.interview.id;
      await (await show(argument ?? onDesk, true))?.coldRead();
    },
    selectModel: () => selectModel(models),
    forgetKey: () => forgetKey(models),
    showSent: () => sent.show(),
    showLog() {
      log.show();
      return Promise.resolve();
    },
  };
}
