import {
  runAgentTurn,
  type AgentActivity,
  type PermissionAnswer,
  type PermissionRequest,
} from '../../agents/agent-conversation';
import { truncate } from '../../common/text-helpers';
import { redactSecrets } from '../../workspace/secrets/redact-secrets';
import type { RunContext } from './run-context';
import { DEFAULT_DEADLINES, type RunConfig } from './run-config';

const MAX_ACTIVITY_LINES = 8;

function describeActivity(activity: AgentActivity): string {
  if (activity.kind === 'tool') return `${activity.title} (${activity.status.replace('_', ' ')})`;
  if (activity.kind !== 'plan') {
    // A halt is shown as a question, once the turn has ended.
    const [said = ''] = activity.text.replace(/\*\*(\S[^*\n]*)\*\*/g, '$1').split('NEED-DECISION');
    return said.length > 200 ? `…${said.slice(-200)}` : said;
  }
  return `Plan: ${activity.steps.map(({ text }) => text).join('; ')}`;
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
  ) {}

  async work(prompt: string): Promise<string> {
    const { turnMs = DEFAULT_DEADLINES.turnMs, idleMs = DEFAULT_DEADLINES.idleMs } =
      this.config.deadlines ?? {};
    this.doings.clear();
    const { text, stopReason } = await runAgentTurn({
      ...{ command: this.config.agent, cwd: this.cwd, prompt, deadlineMs: turnMs, idleMs },
      signal: this.context.signal,
      onActivity: (activity) => {
        this.note(activity);
      },
      onPermission: (request) => {
        const answer = this.asking.then(() => this.permit(request));
        this.asking = answer.catch(() => undefined);
        return answer;
      },
    });
    if (stopReason !== 'end_turn')
      this.context.onNotice(`The agent's turn was cut short (${stopReason}).`);
    return text;
  }

  private note(activity: AgentActivity): void {
    if (activity.kind === 'tool') this.passages++;
    const key = activity.kind === 'tool' ? activity.id : `${activity.kind} ${this.passages}`;
    this.doings.set(key, redactSecrets(truncate(describeActivity(activity), 240)));
    for (const old of [...this.doings.keys()].slice(0, -MAX_ACTIVITY_LINES))
      this.doings.delete(old);
    this.context.show({ doings: [...this.doings.values()].filter((text) => text !== '') });
  }

  private async permit({
    title,
    kind,
    paths,
    detail,
    signal,
  }: PermissionRequest): Promise<PermissionAnswer> {
    if (this.allowed.has(kind)) return 'allow';
    const choice = {
      title: 'The agent asks for permission',
      text: title,
      points: [
        ...paths.filter((path) => !title.includes(path)),
        ...(detail === '' ? [] : [detail]),
      ],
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
