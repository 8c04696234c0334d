import { once } from 'node:events';
import path from 'node:path';
import * as acp from '@agentclientprotocol/sdk';
import * as z from 'zod';
import { AgentTranscript, type AgentActivity } from './agent-activity';
import { startAgent, type AgentProcess } from './agent-process';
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
  signal: AbortSignal;
  /** For the whole turn. Neither this nor `idleMs` runs while the user is being asked. */
  deadlineMs: number;
  /** How long the agent may show no activity, which includes a slow command of its own. */
  idleMs: number;
  onActivity: (activity: AgentActivity) => void;
  onStart?: (hold: HoldTurn) => void;
  onText?: (soFar: string) => void;
  onPermission: (request: PermissionRequest) => Promise<PermissionAnswer>;
}

export interface AgentReply {
  /** The agent's reply. Of a very long one, only the last few megabytes are kept. */
  text: string;
  /** `end_turn` is no success: agents also give it after a refused permission or a missing key. */
  stopReason: acp.StopReason;
}

/** How long an agent gets to wind up after `session/cancel`. */
const CANCEL_GRACE_MS = 500;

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
  const agent = await startAgent(command, path.resolve(cwd), env);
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
    const { cwd, prompt, mcpServers = [] } = this.conversation;
    const { agent } = this.connection;
    const initializeParams = { protocolVersion: acp.PROTOCOL_VERSION, clientCapabilities: {} };
    await this.checked(initializeSchema, agent.request('initialize', initializeParams));
    const sessionRequest = agent.request('session/new', { cwd: path.resolve(cwd), mcpServers });
    const { sessionId } = await this.checked(sessionSchema, sessionRequest);
    this.sessionId = sessionId;
    const promptRequest = agent.request('session/prompt', {
      sessionId,
      prompt: [{ type: 'text', text: prompt }],
    });
    const { stopReason } = await this.checked(promptResultSchema, promptRequest);
    return { text: this.transcript.text, stopReason };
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
    const request = describePermission(params, this.transcript.titleOf(params.toolCall), signal);
    let answer: PermissionAnswer | undefined;
    try {
      signal.throwIfAborted();
      answer = await this.withoutTimers(() =>
        Promise.race([aborted(signal), this.conversation.onPermission(request)]),
      );
    } catch (error) {
      if (!signal.aborted) this.own.abort(error);
    }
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
