import { setTimeout as sleep } from 'node:timers/promises';
import { ProblemError } from '../common/problem-error';
import { isQuestionBatch } from '../interview/agents/question-batch';
import { pendingQuestion } from '../interview/replies/apply-replies';
import { step } from '../interview/step';
import { catchProblem } from '../storage/file-errors';
import {
  clearPresence,
  isPresent,
  markPresent,
  PRESENCE_INTERVAL_MS,
} from '../workflows/agents/presence';
import { writeBatchClarifications } from '../workflows/agents/start-question-batch';
import { Conductor } from '../workflows/interviews/conductor';
import { nextChange } from '../workflows/session';
import { AgentTasks } from './agent-tasks';
import { type RelayedAnswer, toChatQuestions, toRelayedAction } from './chat-questions';
import { batchAnswers, type Outcome, type ToolResult, toToolResult } from './tool-results';

const POLL_MS = 100;
/** An editor that is open needs about this long to load the extension and show the questions. */
const EDITOR_GRACE_MS = 6000;
/** An agent that has not called for this long is taken to have left, though its server lives on. */
const AGENT_SILENCE_MS = 5 * 60_000;
/** The editor writes a batch's answers at once. If it has not by now, it has gone. */
const WRITE_GRACE_MS = 3000;

/** One interview or batch of questions, as an agent's server holds it. */
export class AgentSession {
  private lastCall = Date.now();
  private readonly heartbeat: NodeJS.Timeout;
  /** When the user was last known to be looking, or the waiting for them began. */
  private userSeen = Date.now();
  private isInChat = false;
  private unwrittenSince: number | undefined;
  private readonly told = new Set<string>();

  constructor(
    private readonly conductor: Conductor,
    private readonly tasks: AgentTasks,
  ) {
    this.heartbeat = setInterval(() => void this.beat(), PRESENCE_INTERVAL_MS).unref();
  }

  /** Gives the next thing for the agent to do, or `waiting` once the time is up. */
  async wait(limitMs: number, signal: AbortSignal): Promise<ToolResult> {
    // The time between two calls, such as a laptop's sleep, says nothing of the editor.
    if (!this.isInChat) this.userSeen = Date.now();
    this.lastCall = Date.now();
    await this.beat();
    const deadline = Date.now() + limitMs;
    for (;;) {
      await this.conductor.catchUp();
      const outcome = await this.outcome();
      this.lastCall = Date.now();
      if (outcome || Date.now() >= deadline)
        return toToolResult(this.conductor.id, outcome ?? { status: 'waiting' });
      await sleep(POLL_MS, undefined, { signal });
    }
  }

  /** A reply that comes too late is dropped, and `wait` gives what is due instead. */
  async submitReply(reply: string): Promise<void> {
    await this.conductor.catchUp();
    while (!this.tasks.isPending && this.conductor.view().screen.at === 'waiting' && this.isLeading)
      await sleep(POLL_MS);
    if (!this.tasks.submit(reply)) return;
    // The reply is checked and saved before anything else is looked at.
    await Promise.race([nextChange(this.conductor), sleep(POLL_MS)]);
  }

  async submitAnswers(answers: RelayedAnswer[]): Promise<void> {
    const { conductor } = this;
    await conductor.catchUp();
    const { screen } = conductor.view();
    if (screen.at === 'done' || screen.at === 'stopped') return;
    if (!this.isInChat && (await isPresent(conductor.project, conductor.id, 'user')))
      throw new ProblemError(
        'not-available',
        'The user is answering in their editor, and you cannot answer for them.',
        'Call wait.',
      );
    if (screen.at === 'waiting' || screen.at === 'failure')
      throw new ProblemError('not-available', 'No question is open.', 'Call wait.');
    await conductor.act(toRelayedAction(screen, answers), { isRelayed: true });
    this.unwrittenSince = 0;
  }

  async close(): Promise<void> {
    clearInterval(this.heartbeat);
    await this.conductor.close();
    await clearPresence(this.conductor.project, this.conductor.id, 'agent');
  }

  private get isLeading(): boolean {
    return this.conductor.interview.caller?.role === 'leads';
  }

  private async beat(): Promise<void> {
    const { project, id, isClosed } = this.conductor;
    // In a folder that cannot be written to, no editor is found, and the chat is used.
    if (!isClosed && Date.now() - this.lastCall < AGENT_SILENCE_MS)
      await catchProblem(markPresent(project, id, 'agent'));
  }

  private async outcome(): Promise<Outcome | undefined> {
    const { interview } = this.conductor;
    const spec = interview.spec?.path ?? interview.caller?.spec ?? null;
    if (interview.stage.at === 'done')
      return isQuestionBatch(interview)
        ? { status: 'answered', answers: batchAnswers(interview) }
        : { status: 'done', spec };
    if (interview.stopped || !interview.caller) return { status: 'stopped', spec };
    if (isQuestionBatch(interview) && interview.stage.at === 'working') return this.finishBatch();
    const task = this.tasks.next();
    if (task) return { status: 'your-turn', task };
    const { screen, clarity } = this.conductor.view();
    if (screen.at === 'failure') {
      await this.conductor.project.files.checkRoot();
      this.conductor.retry();
      throw new ProblemError(
        'model-failed',
        screen.problem.cause,
        'Call wait to get the task again.',
      );
    }
    if (screen.at !== 'round' && screen.at !== 'prompt' && screen.at !== 'review') return undefined;
    if ((await this.isEditorOpen()) || clarity.scoring) return undefined;
    if (this.isLeading && pendingQuestion(interview)) return undefined;
    this.isInChat = true;
    return { status: 'ask-in-chat', questions: toChatQuestions(screen), tell: this.untold() };
  }

  /** The answers reach the spec before they reach the agent. */
  private async finishBatch(): Promise<undefined> {
    const { project, interview, id } = this.conductor;
    this.unwrittenSince ??= Date.now();
    if (Date.now() - this.unwrittenSince < WRITE_GRACE_MS) return undefined;
    const event = await writeBatchClarifications(project, interview);
    await project.store.update(id, (current) => step(current, event).interview);
    return undefined;
  }

  private async isEditorOpen(): Promise<boolean> {
    if (await isPresent(this.conductor.project, this.conductor.id, 'user')) {
      this.userSeen = Date.now();
      this.isInChat = false;
    }
    return Date.now() - this.userSeen < EDITOR_GRACE_MS;
  }

  /** What the panel would have shown beside the questions. */
  private untold(): string[] {
    const { notices, replies } = this.conductor.view();
    const fresh = [...notices, ...replies.flatMap(({ text }) => text ?? [])].filter(
      (text) => !this.told.has(text),
    );
    for (const text of fresh) this.told.add(text);
    return fresh;
  }
}
