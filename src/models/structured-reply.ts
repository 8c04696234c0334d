import type * as z from 'zod';
// Reached through `z.core`, it would bring every one of zod's languages into the bundle.
import { toDotPath } from 'zod/v4/core';
import { exceedsBytes, MAX_BYTES } from '../common/limits';
import { ModelFailure, type ModelFailureKind } from './model-failure';
import type { ChatRequest, ChatMessage, Model, StructuredRequest } from './model-port';
import { toPortableSchema } from './portable-schema';
import { RepetitionDetector } from './repetition-detector';
import { findJson, parseJsonResult, parsePartialJson } from './reply-json';
import { estimatePromptTokens, estimateTokens } from './estimate-tokens';

const MAX_REPAIRS = 2;
/** At a low temperature, a model that looped would loop again on the retry. */
const TEMPERATURE_AFTER_LOOP = 0.7;
const LOOP_FAULT = 'It repeats itself without end. Say each thing once, and keep the lists short.';
const MAX_QUOTED_FAULTS = 12;
/** Up to this length a value is passed on as soon as it ends, so the first question shows at once. */
const EAGER_LENGTH = 8192;
/** Past it, the reply must grow by this share between parses, which keeps the total work linear. */
const GROWTH_BETWEEN_PARSES = 1 / 16;

interface ParsedReply<T> {
  /** Present when the reply passes the schema. */
  valid?: { reply: T };
  faults: string[];
}

/**
 * Asks for a reply that fits the schema, with up to two repair turns. If only the faults of
 * `validate` outlast them, the reply with the fewest is returned for the caller to prune.
 */
export async function askStructured<T>(model: Model, request: StructuredRequest<T>): Promise<T> {
  const schema = toPortableSchema(request.schema);
  const format = { name: request.name, schema };
  const fields = Object.keys(schema.properties ?? {});
  let { messages, temperature } = request;
  let best: ParsedReply<T> = { faults: [] };

  for (let repairs = 0; repairs <= MAX_REPAIRS; repairs++) {
    if (repairs > 0) request.onProgress?.('Asking the model to correct its reply');
    let text: string;
    try {
      text = await streamReply(model, request, { messages, format, temperature });
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error;
      if (best.valid) break;
      if (error.kind !== 'looping' || repairs === MAX_REPAIRS) throw error;
      messages = withRepairTurn(model, request.messages, '', [LOOP_FAULT]);
      if (temperature !== undefined) temperature = Math.max(temperature, TEMPERATURE_AFTER_LOOP);
      continue;
    }
    const parsedReply = readReply(text, request, fields);
    if (parsedReply.valid && parsedReply.faults.length === 0) return parsedReply.valid.reply;
    if (!best.valid || (parsedReply.valid && parsedReply.faults.length <= best.faults.length))
      best = parsedReply;
    messages = withRepairTurn(model, request.messages, text, parsedReply.faults);
  }
  if (best.valid) return best.valid.reply;
  throw new ModelFailure('bad-reply', model, { detail: best.faults[0] });
}

async function streamReply<T>(
  model: Model,
  request: StructuredRequest<T>,
  turn: Pick<ChatRequest, 'messages' | 'format' | 'temperature'>,
): Promise<string> {
  const { onUsage, onProgress, onNotice, onPartial } = request;
  const runaway = new AbortController();
  const signal = AbortSignal.any([request.signal, runaway.signal]);
  const watch = new RepetitionDetector(request.isTerse);
  let seenLength = 0;

  function look(text: string): void {
    seenLength = text.length;
    const excess = detectOverflow(model, text);
    if (excess) runaway.abort(new ModelFailure(excess, model));
    if (signal.aborted || !onPartial) return;
    const partial = parsePartialJson(text);
    if (partial !== undefined) onPartial(partial);
  }

  function onText(text: string): void {
    if (isWorthParsing(text, seenLength)) look(text);
    if (watch.isLooping(text)) runaway.abort(new ModelFailure('looping', model));
  }

  signal.throwIfAborted();
  const text = await model.chat({
    ...turn,
    signal,
    onUsage,
    onProgress,
    onNotice,
    onText,
  });
  if (text.length !== seenLength) look(text);
  signal.throwIfAborted();
  return text;
}

/** Ollama makes room in a full context by forgetting its start, so a reply need never end. */
function detectOverflow(model: Model, text: string): ModelFailureKind | undefined {
  if (exceedsBytes(text, MAX_BYTES.reply)) return 'reply-too-large';
  const isPastContext = estimateTokens(text) > model.contextTokens;
  return isPastContext && 'error' in parseJsonResult(findJson(text) ?? '')
    ? 'truncated'
    : undefined;
}

function isWorthParsing(text: string, seenLength: number): boolean {
  const startedOver = text.length < seenLength;
  if (startedOver) return true;
  if (text.length <= EAGER_LENGTH) return /["\]},]/.test(text.slice(seenLength));
  return text.length - seenLength >= (text.length - EAGER_LENGTH) * GROWTH_BETWEEN_PARSES;
}

function readReply<T>(
  text: string,
  request: StructuredRequest<T>,
  fields: string[],
): ParsedReply<T> {
  const json = findJson(text);
  if (json === undefined) return { faults: ['The reply holds no JSON object.'] };
  const parsed = parseJsonResult(json);
  if ('error' in parsed) return { faults: [`The JSON is broken or unfinished: ${parsed.error}`] };
  if (isAnotherObject(parsed.value, fields)) {
    return { faults: [`The object must have these fields at its top: ${fields.join(', ')}.`] };
  }
  const result = request.schema.safeParse(parsed.value);
  if (!result.success) return { faults: result.error.issues.map(formatIssue) };
  return { valid: { reply: result.data }, faults: request.validate?.(result.data) ?? [] };
}

/** A schema whose fields all have defaults would take a wrapped reply, or an apology, as empty. */
function isAnotherObject(value: unknown, fields: string[]): boolean {
  const keys = Object.keys(value ?? {});
  return keys.length > 0 && fields.length > 0 && !keys.some((key) => fields.includes(key));
}

function formatIssue(issue: z.core.$ZodIssue): string {
  return `${toDotPath(issue.path) || 'The object'}: ${issue.message}`;
}

/** Only the latest attempt is shown again, and only if there is room for it and its correction. */
function withRepairTurn(
  model: Model,
  asked: ChatMessage[],
  reply: string,
  faults: string[],
): ChatMessage[] {
  const attempt = findJson(reply) ?? reply.trim();
  const fits = estimatePromptTokens(asked) + 2 * estimateTokens(attempt) < model.contextTokens;
  const repairLines = [
    'That reply cannot be used:',
    ...faults.slice(0, MAX_QUOTED_FAULTS).map((fault) => `- ${fault}`),
    'Send the whole corrected JSON object, and nothing else.',
  ];
  return [
    ...asked,
    { role: 'assistant', content: attempt && fits ? attempt : '(reply left out)' },
    { role: 'user', content: repairLines.join('\n') },
  ];
}
