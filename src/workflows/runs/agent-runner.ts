import { randomUUID } from 'node:crypto';
import {
  runAgentTurn,
  type AgentActivity,
  type AgentReply,
  type AgentTurnRequest,
  type HoldTurn,
  type PermissionAnswer,
  type PermissionRequest,
} from '../../agents/agent-conversation';
import { ProblemError } from '../../common/problem-error';
import { truncate } from '../../common/text-helpers';
import type { Clarification } from '../../interview/user-prompter';
import { AFTER_REFUSAL_PROMPT, withRefusals } from '../../runs/agent-prompt';
import { parseDecisionRequest } from '../../runs/decision-requests';
import type { SecretMasker } from '../../workspace/secrets/redact-secrets';
import { RUN_VARIABLE } from '../agents/presence';
import { SERVER_NAME, serverCommand } from '../connect/server-command';
import type { Project } from '../project';
import { isOwnTool } from './own-tools';
import type { RunContext } from './run-context';
import { DEFAULT_DEADLINES, type RunConfig } from './run-config';
import { RunQuestions } from './run-questions';

const MAX_ACTIVITY_LINES = 8;

interface RunnerServices {
  openMasker: () => Promise<SecretMasker>;
  clarify: (clarification: Clarification) => Promise<void>;
  serverProgram: string | undefined;
}

/** Masks before it cuts, because the rest of a secret may no longer look like one. */
function describeActivity(activity: AgentActivity, mask: SecretMasker): string {
  if (activity.kind === 'tool')
    return `${mask(activity.title)} (${activity.status.replace('_', ' ')})`;
  if (activity.kind !== 'plan') {
    // A halt is shown as a question, once the turn has ended.
    const [said = ''] = mask(activity.text)
      .replace(/\*\*(\S[^*\n]*)\*\*/g, '$1')
      .split('NEED-DECISION');
    return said.length > 200 ? `…${said.slice(-200)}` : said;
  }
  return `Plan: ${activity.steps.map(({ text }) => mask(text)).join('; ')}`;
}

/** Holds the agent's conversations for one run, showing what it does and asking what it may. */
export class AgentRunner {
  private readonly id = randomUUID();
  private readonly doings = new Map<string, string>();
  /** Every conversation is a new process, so "always" is remembered here, by kind of tool. */
  private readonly allowed = new Set<string>();
  private readonly refused = new Set<string>();
  private asking: Promise<unknown> = Promise.resolve();
  private passages = 0;

  constructor(
    private readonly project: Project,
    private readonly config: RunConfig,
    private readonly context: RunContext,
    private readonly services: RunnerServices,
  ) {}

  /** Gives the agent's reply. That, and all else that comes from the agent, is masked. */
  async work(prompt: string): Promise<AgentReply> {
    const mask = await this.services.openMasker();
    try {
      const reply = await this.converseWithQuestions(prompt, mask);
      return { ...reply, text: mask(reply.text) };
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      throw new ProblemError(error.code, mask(error.problem.cause), error.problem.remedy);
    }
  }

  /** An agent that did not wait for its answers gets another turn, and finds them in the spec. */
  private async converseWithQuestions(prompt: string, mask: SecretMasker): Promise<AgentReply> {
    const { project, id: runId, context, services } = this;
    let questions: RunQuestions | undefined;
    const reply = this.converse(prompt, mask, (hold) => {
      questions = new RunQuestions({
        ...{ project, runId, mask, user: context.user, clarify: services.clarify },
        inTurn: (work) => hold(this.inTurn(work)),
      });
    });
    await reply.catch(() => undefined);
    const hasMissedAnswers = await questions?.close();
    const ended = await reply;
    return hasMissedAnswers ? this.converseWithQuestions(prompt, mask) : ended;
  }

  private async converse(
    prompt: string,
    mask: SecretMasker,
    onStart: (hold: HoldTurn) => void,
  ): Promise<AgentReply> {
    const { turnMs = DEFAULT_DEADLINES.turnMs, idleMs = DEFAULT_DEADLINES.idleMs } =
      this.config.deadlines ?? {};
    this.doings.clear();
    const reply = await runAgentTurn({
      ...{ command: this.config.agent, cwd: this.project.files.root, onStart },
      prompt: withRefusals(prompt, [...this.refused]),
      afterRefusal: (text) => (parseDecisionRequest(text) ? undefined : AFTER_REFUSAL_PROMPT),
      ...{ deadlineMs: turnMs, idleMs, signal: this.context.signal },
      // An agent may prefer the server of the same name in its own configuration, which inherits this.
      env: { ...process.env, [RUN_VARIABLE]: this.id },
      mcpServers: this.mcpServers(),
      onActivity: (activity) => {
        this.note(activity, mask);
      },
      onPermission: (request) =>
        isOwnTool(request)
          ? Promise.resolve('allow')
          : this.inTurn(() => this.permit(request, mask)),
    });
    if (reply.stopReason !== 'end_turn')
      this.context.onNotice(`The agent's turn was cut short (${reply.stopReason}).`);
    return reply;
  }

  private mcpServers(): AgentTurnRequest['mcpServers'] {
    const { serverProgram } = this.services;
    if (serverProgram === undefined) return [];
    const { command, args, env } = serverCommand(serverProgram, this.project.files.root);
    const variables = Object.entries({ ...env, [RUN_VARIABLE]: this.id });
    return [
      {
        name: SERVER_NAME,
        command,
        args,
        env: variables.map(([name, value]) => ({ name, value })),
      },
    ];
  }

  /** The user is asked one thing at a time. */
  private inTurn<T>(ask: () => Promise<T>): Promise<T> {
    const answer = this.asking.then(ask);
    this.asking = answer.catch(() => undefined);
    return answer;
  }

  private note(activity: AgentActivity, mask: SecretMasker): void {
    if (activity.kind === 'tool') this.passages++;
    const key = activity.kind === 'tool' ? activity.id : `${activity.kind} ${this.passages}`;
    this.doings.set(key, truncate(describeActivity(activity, mask), 240));
    for (const old of [...this.doings.keys()].slice(0, -MAX_ACTIVITY_LINES))
      this.doings.delete(old);
    this.context.show({ doings: [...this.doings.values()].filter((text) => text !== '') });
  }

  private async permit(
    { title, kind, paths, detail, signal }: PermissionRequest,
    mask: SecretMasker,
  ): Promise<PermissionAnswer> {
    if (this.allowed.has(kind)) return 'allow';
    const choice = {
      title: 'The agent asks for permission',
      text: mask(title),
      points: [
        ...paths.filter((path) => !title.includes(path)),
        ...(detail === '' ? [] : [detail]),
      ].map((point) => mask(point)),
      actions: [
        { id: 'allow', label: 'Allow' },
        { id: 'allow-always', label: `Allow every "${kind}" in this run` },
        { id: 'refuse', label: 'Refuse' },
      ],
    };
    const action = await this.context.user.choose(choice, signal).catch(() => 'refuse');
    if (action === 'allow-always') this.allowed.add(kind);
    // A request that was taken down was not refused by the user.
    if (action === 'refuse' && !signal.aborted)
      this.refused.add(truncate([choice.text, ...choice.points].join(' '), 240));
    return action === 'refuse' ? 'refuse' : 'allow';
  }
}
