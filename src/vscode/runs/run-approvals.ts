import * as vscode from 'vscode';
import * as z from 'zod';
import { ProblemError } from '../../common/problem-error';
import { plural } from '../../common/text-helpers';
import type { ModelInUse } from '../../protocol';
import type { Project } from '../../workflows/project';
import {
  checkMayRun,
  proposeCommands,
  runWarnings,
  type CheckConfig,
  type RunConfig,
} from '../../workflows/runs/run-config';
import type { RunSubject } from '../../workflows/runs/run-subject';
import { discardWarnings } from '../../workflows/runs/run-workflow';
import { offerToSaveFiles } from './unsaved-files';
import { pickAgent, pickCommands } from './run-pickers';
import { readMaxIterations } from './run-settings';

const choiceSchema = z
  .object({
    agent: z.string().optional(),
    ticked: z.array(z.string()),
    declined: z.array(z.string()),
  })
  .catch({ ticked: [], declined: [] });
type Choice = z.infer<typeof choiceSchema>;

export interface ApprovalRequest {
  project: Project;
  subject: RunSubject;
  /** Of the quick picks. */
  title: string;
  /** Null when the commands alone decide. */
  judge: ModelInUse | null;
}

function storageKey({ files }: Project): string {
  return `run:${files.root}`;
}

function verification(commands: string[], { judge }: ApprovalRequest): string[] {
  return [
    commands.length > 0 ? ['Commands:', ...commands].join('\n• ') : 'No command is run.',
    judge
      ? `Judge: ${judge.name}. It is sent the spec, the changes, related code and the commands’ output.`
      : 'No model is set, so the commands alone decide, and the criteria are not checked.',
  ];
}

/** Asks what may be run, every time. The last choice in a folder only sets what is offered first. */
export class RunApprovals {
  constructor(private readonly memory: vscode.Memento) {}

  async approveChecks(proposal: ApprovalRequest): Promise<CheckConfig | undefined> {
    const commands = await this.commands(proposal);
    return commands && { commands };
  }

  /** `more` is what else the user agrees to, a sentence each. */
  async approveRun(proposal: ApprovalRequest, more: string[] = []): Promise<RunConfig | undefined> {
    const { project, title } = proposal;
    checkMayRun(project);
    if (!(await offerToSaveFiles(project))) return undefined;
    const agent = await pickAgent(title, this.last(project).agent);
    if (!agent) return undefined;
    await this.remember(project, { agent: agent.id });
    const commands = await this.commands(proposal);
    if (!commands) return undefined;
    const config = { agent: agent.command, commands, maxIterations: readMaxIterations() };
    const detail = [
      ...(await discardWarnings(project, proposal.subject, config.maxIterations)),
      ...(await runWarnings(project)),
      `Agent: ${config.agent.join(' ')}\nIt runs as you, for up to ${plural(config.maxIterations, 'iteration')}, and may change files without asking.`,
      ...more,
      ...verification(commands, proposal),
    ].join('\n\n');
    const question = 'Let the agent work in this folder?';
    const answer = await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Run');
    return answer && config;
  }

  private async commands({
    project,
    subject,
    title,
    judge,
  }: ApprovalRequest): Promise<string[] | undefined> {
    const { ticked, declined } = this.last(project);
    const proposed = await proposeCommands(project, 'spec' in subject ? subject.spec : undefined);
    const offered = [...new Set([...proposed, ...ticked])].map((command) => ({
      command,
      isTicked: !declined.includes(command),
      isProposed: proposed.includes(command),
    }));
    const picked = await pickCommands(title, offered);
    if (!picked) return undefined;
    const those = (isTicked: boolean): string[] =>
      picked.filter((each) => each.isTicked === isTicked).map(({ command }) => command);
    const commands = those(true);
    if (commands.length === 0 && !judge) {
      throw new ProblemError(
        'nothing-to-verify',
        'With no command and no model, nothing could tell whether the work is done.',
        'Tick or add a command, or choose a model with Select Model.',
      );
    }
    await this.remember(project, { ticked: commands, declined: those(false) });
    return commands;
  }

  private last(project: Project): Choice {
    return choiceSchema.parse(this.memory.get(storageKey(project)));
  }

  private async remember(project: Project, change: Partial<Choice>): Promise<void> {
    await this.memory.update(storageKey(project), { ...this.last(project), ...change });
  }
}
