import {
  converse,
  type Activity,
  type PermissionAnswer,
  type PermissionRequest,
} from '../../agents/conversation';
import { clip } from '../../interview/words';
import { redact } from '../../workspace/secrets';
import type { Board } from './board';
import { DEFAULT_DEADLINES, type RunTerms } from './terms';

const MAX_DOINGS = 8;

function wordsFor(activity: Activity): string {
  if (activity.kind === 'tool') return `${activity.title} (${activity.status.replace('_', ' ')})`;
  if (activity.kind !== 'plan') {
    // A halt is shown as a question, once the turn has ended.
    const [said = ''] = activity.text.replace(/\*\*(\S[^*\n]*)\*\*/g, '$1').split('NEED-DECISION');
    return said.length > 200 ? `…${said.slice(-200)}` : said;
  }
  return `Plan: ${activity.steps.map(({ text }) => text).join('; ')}`;
}

/** Holds the agent's conversations for one run, showing what it does and asking what it may. */
export class AgentTurns {
  private readonly doings = new Map<string, string>();
  /** Every conversation is a new process, so "always" is remembered here, by kind of tool. */
  private readonly allowed = new Set<string>();
  private asking: Promise<unknown> = Promise.resolve();
  private passages = 0;

  constructor(
    private readonly cwd: string,
    private readonly terms: RunTerms,
    private readonly board: Board,
  ) {}

  async work(prompt: string): Promise<string> {
    const { turnMs = DEFAULT_DEADLINES.turnMs, idleMs = DEFAULT_DEADLINES.idleMs } =
      this.terms.deadlines ?? {};
    this.doings.clear();
    const { text, stopReason } = await converse({
      ...{ command: this.terms.agent, cwd: this.cwd, prompt, deadlineMs: turnMs, idleMs },
      signal: this.board.signal,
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
      this.board.onNotice(`The agent's turn was cut short (${stopReason}).`);
    return text;
  }

  private note(activity: Activity): void {
    if (activity.kind === 'tool') this.passages++;
    const key = activity.kind === 'tool' ? activity.id : `${activity.kind} ${this.passages}`;
    this.doings.set(key, redact(clip(wordsFor(activity), 240)));
    for (const old of [...this.doings.keys()].slice(0, -MAX_DOINGS)) this.doings.delete(old);
    this.board.show({ doings: [...this.doings.values()].filter((text) => text !== '') });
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
    const action = await this.board.user.choose(choice, signal).catch(() => 'refuse');
    if (action === 'allow-always') this.allowed.add(kind);
    return action === 'refuse' ? 'refuse' : 'allow';
  }
}
