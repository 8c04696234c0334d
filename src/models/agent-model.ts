import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { AgentFailure, runAgentTurn, type AgentReply } from '../agents/agent-conversation';
import { quoteAgent } from '../agents/agent-failure';
import { disableTools } from '../agents/disable-tools';
import { exceedsBytes, MAX_BYTES } from '../common/limits';
import { ProblemError } from '../common/problem-error';
import { ModelFailure, type ModelIdentity } from './model-failure';
import type { ChatRequest, ChatMessage, Model } from './model-port';
import { matchModelId, type ModelSource } from './model-source';
import { estimateTokens } from './estimate-tokens';
import { findJson } from './reply-json';

export interface AgentModelOptions {
  label: string;
  /** A program on PATH or an absolute path, since it starts in a folder of its own. */
  command: string[];
  /** Defaults to `process.env`. */
  env?: NodeJS.ProcessEnv;
  idleTimeoutMs?: number;
}

/** Agents do not say. This leaves room for their own instructions in a context of 128,000. */
const CONTEXT_TOKENS = 100_000;
/** An agent shows nothing while its model thinks. */
const IDLE_MS = 10 * 60_000;
const DEADLINE_MS = 30 * 60_000;

const ERROR_LINE = /Error: /;
const ERROR_BODY = /^\{\s*"(?:error"|detail"|type"\s*:\s*"error")/;

const PREAMBLE =
  'Act as a language model for the conversation below, and write the next assistant turn. ' +
  'Use no tools: the folder is empty, and every permission is refused.';

/** A coding agent as the interviewer's model. It chooses its own model, so it has no peers. */
export function createAgentSource(options: AgentModelOptions): ModelSource {
  const identity = { name: options.label, destination: `the provider that ${options.label} uses` };
  const model: Model = {
    ...identity,
    contextTokens: CONTEXT_TOKENS,
    chat: async (request) =>
      checkReply(
        await chatInEmptyFolder(options, identity, request),
        identity,
        request,
        options.env,
      ),
  };
  const find = (name: string): Promise<Model | undefined> =>
    Promise.resolve(matchModelId(name, [], model.name) === undefined ? undefined : model);
  return { model, find };
}

async function chatInEmptyFolder(
  { command, env = process.env, idleTimeoutMs = IDLE_MS }: AgentModelOptions,
  identity: ModelIdentity,
  request: ChatRequest,
): Promise<AgentReply> {
  const prompt = toAgentPrompt(request);
  const cwd = await mkdtemp(path.join(tmpdir(), 'deep-interview-'));
  let text = '';

  function onText(soFar: string): void {
    if (soFar.length > MAX_BYTES.reply) throw new ModelFailure('reply-too-large', identity);
    text = soFar;
    request.onText?.(soFar);
  }

  try {
    return await runAgentTurn({
      ...(await disableTools({ command, cwd, env })),
      prompt,
      signal: request.signal,
      deadlineMs: Math.max(DEADLINE_MS, idleTimeoutMs),
      idleMs: idleTimeoutMs,
      onActivity: () => undefined,
      onText,
    });
  } catch (error) {
    throw error instanceof AgentFailure ? asModelFailure(error, identity) : error;
  } finally {
    // A folder that cannot be removed must not cost the user the reply.
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
    const inputTokens = text ? estimateTokens(prompt) : 0;
    request.onUsage?.({ calls: 1, inputTokens, outputTokens: estimateTokens(text) });
  }
}

/** The protocol has no roles and no reply format, so both go into the text. */
function toAgentPrompt({ messages, format }: ChatRequest): string {
  const turn = ({ role, content }: ChatMessage): string => `<${role}>\n${content}\n</${role}>`;
  const closing = 'Reply with one JSON object that fits this schema, and nothing else:';
  return [PREAMBLE, ...messages.map(turn), closing, JSON.stringify(format.schema)].join('\n\n');
}

/**
 * Only timeouts are converted. Other failures keep the agent's message, because a model failure's
 * advice is about endpoints and API keys.
 */
function asModelFailure(failure: AgentFailure, identity: ModelIdentity): ProblemError {
  if (failure.kind !== 'stalled' && failure.kind !== 'overdue') return failure;
  return new ModelFailure('stalled', identity, { detail: failure.message });
}

/**
 * An agent passes its model's error on as an ordinary reply, with or without the error's JSON.
 * Other prose gets one repair, since it may be the model's own.
 */
function isUsable(text: string, { messages }: ChatRequest): boolean {
  const json = findJson(text);
  const prose = json === undefined ? text : text.slice(0, text.indexOf(json));
  if (text.trim() === '' || ERROR_LINE.test(prose)) return false;
  return json === undefined ? messages.at(-2)?.role !== 'assistant' : !ERROR_BODY.test(json);
}

function checkReply(
  { text, stopReason }: AgentReply,
  identity: ModelIdentity,
  request: ChatRequest,
  env: NodeJS.ProcessEnv | undefined,
): string {
  if (stopReason === 'refusal') throw new ModelFailure('refusal', identity);
  if (stopReason === 'cancelled') throw new ModelFailure('cut', identity);
  if (stopReason !== 'end_turn') throw new ModelFailure('truncated', identity);
  if (exceedsBytes(text, MAX_BYTES.reply)) throw new ModelFailure('reply-too-large', identity);
  if (isUsable(text, request)) return text;
  throw new ProblemError(
    'agent-failed',
    `${identity.name} ended its turn without a reply that can be used. ${quoteAgent(text, env)}`,
    'Start it in a terminal to check that it is signed in and has a model, or choose another model.',
  );
}
