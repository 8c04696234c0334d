import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { AgentFailure, converse, type Reply } from '../agents/conversation';
import { exceeds, MAX_BYTES } from '../interview/limits';
import { ProblemError } from '../interview/problem';
import { ModelFailure, type Callee } from './failure';
import type { ChatRequest, Message, Model } from './model';
import { matchModelId, type ModelSource } from './source';
import { estimateTokens } from './tokens';

export interface AgentOptions {
  label: string;
  /** A program on PATH or an absolute path, since it starts in a folder of its own. */
  command: string[];
  /** In place of our own environment. */
  env?: NodeJS.ProcessEnv;
  idleTimeoutMs?: number;
}

/** Agents do not say. This leaves room for their own instructions in a context of 128,000. */
const CONTEXT_TOKENS = 100_000;
const IDLE_MS = 120_000;
const DEADLINE_MS = 600_000;

/** opencode runs its shell without asking, so refusing its requests is not enough. */
const NO_TOOLS = { OPENCODE_PERMISSION: '{"*":"deny"}' };

const PREAMBLE =
  'Act as a language model for the conversation below, and write the next assistant turn. ' +
  'Use no tools: the folder is empty, and every permission is refused.';

/** A coding agent as the interviewer's model. It chooses its own model, so it has no peers. */
export function agentSource(options: AgentOptions): ModelSource {
  const callee = { name: options.label, destination: `the provider that ${options.label} uses` };
  const model: Model = {
    ...callee,
    contextTokens: CONTEXT_TOKENS,
    chat: async (request) => usable(await inEmptyFolder(options, callee, request), callee),
  };
  const find = (name: string): Promise<Model | undefined> =>
    Promise.resolve(matchModelId(name, [], model.name) === undefined ? undefined : model);
  return { model, find };
}

async function inEmptyFolder(
  { command, env = process.env, idleTimeoutMs = IDLE_MS }: AgentOptions,
  callee: Callee,
  request: ChatRequest,
): Promise<Reply> {
  const prompt = promptOf(request);
  const cwd = await mkdtemp(path.join(tmpdir(), 'deep-interview-'));
  let text = '';

  function onText(soFar: string): void {
    if (soFar.length > MAX_BYTES.reply) throw new ModelFailure('reply-too-large', callee);
    text = soFar;
    request.onText?.(soFar);
  }

  try {
    return await converse({
      command,
      cwd,
      env: { ...env, ...NO_TOOLS },
      prompt,
      signal: request.signal,
      deadlineMs: Math.max(DEADLINE_MS, idleTimeoutMs),
      idleMs: idleTimeoutMs,
      onActivity: () => undefined,
      onText,
      onPermission: () => Promise.resolve('refuse'),
    });
  } catch (error) {
    throw error instanceof AgentFailure ? asModelFailure(error, callee) : error;
  } finally {
    // A folder that cannot be removed must not cost the user the reply.
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
    const inputTokens = text ? estimateTokens(prompt) : 0;
    request.onUsage?.({ calls: 1, inputTokens, outputTokens: estimateTokens(text) });
  }
}

/** The protocol has no roles and no reply format, so both go into the text. */
function promptOf({ messages, format }: ChatRequest): string {
  const turn = ({ role, content }: Message): string => `<${role}>\n${content}\n</${role}>`;
  const closing = 'Reply with one JSON object that fits this schema, and nothing else:';
  return [PREAMBLE, ...messages.map(turn), closing, JSON.stringify(format.schema)].join('\n\n');
}

/** The other kinds keep their words, since a model's remedies speak of endpoints and API keys. */
function asModelFailure(failure: AgentFailure, callee: Callee): ProblemError {
  if (failure.kind !== 'stalled' && failure.kind !== 'overdue') return failure;
  return new ModelFailure('stalled', callee, { detail: failure.message });
}

function usable({ text, stopReason }: Reply, callee: Callee): string {
  if (stopReason === 'refusal') throw new ModelFailure('refusal', callee);
  if (stopReason === 'cancelled') throw new ModelFailure('cut', callee);
  if (stopReason !== 'end_turn') throw new ModelFailure('truncated', callee);
  if (exceeds(text, MAX_BYTES.reply)) throw new ModelFailure('reply-too-large', callee);
  if (text.trim() !== '') return text;
  throw new ProblemError(
    'agent-failed',
    `${callee.name} ended its turn without a reply.`,
    'Start it in a terminal to check that it is signed in and has a model, or choose another model.',
  );
}
