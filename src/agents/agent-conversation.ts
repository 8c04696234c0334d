import { once } from 'node:events';
import * as acp from '@agentclientprotocol/sdk';
import * as z from 'zod';
import { AgentTranscript, type AgentActivity } from './agent-activity';
import { startAgent, type AgentProcess } from './agent-process';
import { workingDirectory } from './launch-command';
import { PausableTimer } from './pausable-timer';
import {
  describePermission,
  toPermissionOutcome,
  type PermissionAnswer,
  type PermissionRequest,
} from './agent-permissions';
import { waitAtMost } from './process-tree';

export { AgentFailure, type AgentFailureKind } from './agent-failure';
export type { AgentActivity, PermissionAnswer, PermissionRequest };

/** Stops the turn's timers while `work` waits for the user. If it fails, the turn fails with it. */
export type HoldTurn = <T>(work: Promise<T>) => Promise<T>;

export interface AgentTurnRequest {
  command: string[];
  cwd: string;
  /** Defaults to `process.env`. */
  env?: NodeJS.ProcessEnv;
  prompt: string;
  mcpServers?: acp.McpServer[];
  /** For `session/new`. An agent ignores the keys that it does not know. */
  sessionMeta?: Record<string, unknown>;
  signal: AbortSignal;
  /** For the whole turn. Neither this nor `idleMs` runs while the user is being asked. */
  deadlineMs: number;
  /** How long the agent may show no activity, which includes a slow command of its own. */
  idleMs: number;
  onActivity: (activity: AgentActivity) => void;
  onStart?: (hold: HoldTurn) => void;
  onText?: (soFar: string) => void;
  onPermission: (request: PermissionRequest) => Promise<PermissionAnswer>;
  /**
   * Copilot and Codex end their turn at a refused permission. When an agent uses no tool after a
   * refusal, this may give a prompt with which the same session goes on.
   */
  afterRefusal?: (reply: string) => string | undefined;
}

export interface AgentReply {
  /** The agent's reply. Of a very long one, only the last few megabytes are kept. */
  text: string;
  /** `end_turn` is no success: agents also give it after a refused permission or a missing key. */
  stopReason: acp.StopReason;
  hasUsedTools: boolean;
}

/** How long an agent gets to wind up after `session/cancel`. */
const CANCEL_GRACE_MS = 500;

/** So that an agent which only asks again cannot ask for ever. */
const MAX_PROMPTS_AFTER_REFUSAL = 5;

const initializeSchema = z.object({ protocolVersion: z.literal(acp.PROTOCOL_VERSION) });
const sessionSchema = z.object({ sessionId: z.string() });
const promptResultSchema = z.object({
  stopReason: z.enum(['end_turn', 'max_tokens', 'max_turn_requests', 'refusal', 'cancelled']),
});

/**
 * One prompt turn, in a fresh process and session. The whole process tree is gone before this
 * settles. It rejects with an `AgentFailure`, the signal's reason, or what a callback threw.
 */
export async function runAgentTurn(conversation: AgentTurnRequest): Promise<AgentReply> {
  const { command, cwd, env = process.env, signal } = conversation;
  signal.throwIfAborted();
  const agent = await startAgent(command, workingDirectory(cwd), env);
  return new AgentTurn(conversation, agent).run();
}

class AgentTurn {
  private readonly transcript = new AgentTranscript();
  private readonly own = new AbortController();
  private readonly stopped: AbortSignal;
  private readonly deadline: PausableTimer;
  private readonly idle: PausableTimer;
  private readonly connection: acp.ClientConnection;
  private sessionId: string | undefined;
  private isAtRefusal = false;

  constructor(
    private readonly conversation: AgentTurnRequest,
    private readonly agent: AgentProcess,
  ) {
    const { signal, deadlineMs, idleMs } = conversation;
    this.stopped = AbortSignal.any([signal, this.own.signal]);
    this.deadline = new PausableTimer(deadlineMs, () => this.own.abort(agent.failure('overdue')));
    this.idle = new PausableTimer(idleMs, () => this.own.abort(agent.failure('stalled')));
    this.connection = acp
      .client()
      .onNotification('session/update', ({ params }) => this.show(params.update))
      .onRequest('session/request_permission', ({ params, signal }) => this.ask(params, signal))
      .connect(agent.transport.stream);
  }

  async run(): Promise<AgentReply> {
    this.conversation.onStart?.((work) => this.hold(work));
    const exchange = this.exchange();
    await Promise.race([exchange.catch(() => undefined), aborted(this.stopped)]);
    this.deadline.stop();
    this.idle.stop();
    const wasStopped = this.stopped.aborted;
    this.own.abort();
    if (wasStopped) await this.cancel(exchange);
    this.connection.close();
    await this.agent.tree.end();
    this.conversation.signal.throwIfAborted();
    if (wasStopped) throw this.stopped.reason;
    return exchange.catch((error: unknown) => {
      throw this.agent.diagnose(error);
    });
  }

  /** No file or terminal capability is offered: an agent uses its own tools. */
  private async exchange(): Promise<AgentReply> {
    const { cwd, prompt, mcpServers = [], sessionMeta, afterRefusal } = this.conversation;
    const { agent } = this.connection;
    const initializeParams = { protocolVersion: acp.PROTOCOL_VERSION, clientCapabilities: {} };
    await this.checked(initializeSchema, agent.request('initialize', initializeParams));
    const sessionRequest = agent.request('session/new', {
      cwd: workingDirectory(cwd),
      mcpServers,
      _meta: sessionMeta,
    });
    const { sessionId } = await this.checked(sessionSchema, sessionRequest);
    this.sessionId = sessionId;
    let reply = await this.prompt(sessionId, prompt);
    for (let count = 0; count < MAX_PROMPTS_AFTER_REFUSAL && this.isAtRefusal; count++) {
      const next = afterRefusal?.(reply.text);
      if (next === undefined) break;
      reply = await this.prompt(sessionId, next);
    }
    return reply;
  }

  private async prompt(sessionId: string, text: string): Promise<AgentReply> {
    this.isAtRefusal = false;
    this.transcript.endParagraph();
    const request = this.connection.agent.request('session/prompt', {
      sessionId,
      prompt: [{ type: 'text', text }],
    });
    const { stopReason } = await this.checked(promptResultSchema, request);
    return { text: this.transcript.text, stopReason, hasUsedTools: this.transcript.hasUsedTools };
  }

  private async checked<T>(schema: z.ZodType<T>, request: Promise<unknown>): Promise<T> {
    const response = await request;
    this.stopped.throwIfAborted();
    this.idle.restart();
    const result = schema.safeParse(response);
    if (result.success) return result.data;
    throw this.agent.failure('junk', z.prettifyError(result.error));
  }

  private async cancel(exchange: Promise<AgentReply>): Promise<void> {
    const { sessionId } = this;
    if (sessionId === undefined) return;
    const notice = this.connection.agent.notify('session/cancel', { sessionId });
    await waitAtMost(CANCEL_GRACE_MS, Promise.allSettled([notice, exchange]));
  }

  private show(update: acp.SessionUpdate): void {
    if (this.stopped.aborted) return;
    this.idle.restart();
    if (update.sessionUpdate === 'tool_call') this.isAtRefusal = false;
    const activity = this.transcript.take(update);
    try {
      if (activity) this.conversation.onActivity(activity);
      if (activity?.kind === 'message') this.conversation.onText?.(this.transcript.text);
    } catch (error) {
      this.own.abort(error);
    }
  }

  private async ask(
    params: acp.RequestPermissionRequest,
    withdrawn: AbortSignal,
  ): Promise<acp.RequestPermissionResponse> {
    const signal = AbortSignal.any([this.stopped, withdrawn]);
    const request = describePermission(params, this.transcript.track(params.toolCall), signal);
    let answer: PermissionAnswer | undefined;
    try {
      signal.throwIfAborted();
      answer = await this.withoutTimers(() =>
        Promise.race([aborted(signal), this.conversation.onPermission(request)]),
      );
    } catch (error) {
      if (!signal.aborted) this.own.abort(error);
    }
    if (answer === 'refuse') this.isAtRefusal = true;
    return { outcome: toPermissionOutcome(signal.aborted ? undefined : answer, params.options) };
  }

  private hold<T>(work: Promise<T>): Promise<T> {
    work.catch((error: unknown) => {
      this.own.abort(error);
    });
    return this.withoutTimers(() => work);
  }

  private async withoutTimers<T>(work: () => Promise<T>): Promise<T> {
    this.deadline.hold();
    this.idle.hold();
    try {
      return await work();
    } finally {
      this.idle.restart();
      this.idle.release();
      this.deadline.release();
    }
  }
}

async function aborted(signal: AbortSignal): Promise<undefined> {
  if (!signal.aborted) await once(signal, 'abort');
  return undefined;
}
