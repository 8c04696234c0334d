import {
  runAgentTurn,
  type AgentActivity,
  type PermissionAnswer,
  type PermissionRequest,
} from '../../agents/agent-conversation';
import { ProblemError } from '../../common/problem-error';
import { truncate } from '../../common/text-helpers';
import type { SecretMasker } from '../../workspace/secrets/redact-secrets';
import type { RunContext } from './run-context';
import { DEFAULT_DEADLINES, type RunConfig } from './run-config';

const MAX_ACTIVITY_LINES = 8;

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
  private readonly doings = new Map<string, string>();
  /** Every conversation is a new process, so "always" is remembered here, by kind of tool. */
  private readonly allowed = new Set<string>();
  private asking: Promise<unknown> = Promise.resolve();
  private passages = 0;

  constructor(
    private readonly cwd: string,
    private readonly config: RunConfig,
    private readonly context: RunContext,
    private readonly openMasker: () => Promise<SecretMasker>,
  ) {}

  /** Gives the agent's reply. That, and all else that comes from the agent, is masked. */
  async work(prompt: string): Promise<string> {
    const mask = await this.openMasker();
    try {
      return mask(await this.converse(prompt, mask));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      throw new ProblemError(error.code, mask(error.problem.cause), error.problem.remedy);
    }
  }

  private async converse(prompt: string, mask: SecretMasker): Promise<string> {
    const { turnMs = DEFAULT_DEADLINES.turnMs, idleMs = DEFAULT_DEADLINES.idleMs } =
      this.config.deadlines ?? {};
    this.doings.clear();
    const { text, stopReason } = await runAgentTurn({
      ...{ command: this.config.agent, cwd: this.cwd, prompt, deadlineMs: turnMs, idleMs },
      signal: this.context.signal,
      onActivity: (activity) => {
        this.note(activity, mask);
      },
      onPermission: (request) => {
        const answer = this.asking.then(() => this.permit(request, mask));
        this.asking = answer.catch(() => undefined);
        return answer;
      },
    });
    if (stopReason !== 'end_turn')
      this.context.onNotice(`The agent's turn was cut short (${stopReason}).`);
    return text;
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
    return action === 'refuse' ? 'refuse' : 'allow';
  }
}
