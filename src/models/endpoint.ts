import type OpenAI from 'openai';
import * as z from 'zod';
import { ProblemError } from '../interview/problem';
import { parseApiKey, parseBaseUrl } from './address';
import { withIdleTimer, withRetries, type Attempt, type Patience } from './attempts';
import { Completion } from './completion';
import { createClient } from './endpoint-client';
import { complaintOf, failureOf } from './endpoint-errors';
import { ModelFailure } from './failure';
import { PROMPT_SHARE } from './fitting';
import type { ChatRequest, Model } from './model';
import { OLLAMA_FINGERPRINT, ollamaContextTokens } from './ollama';
import { usualContextTokens } from './presets';
import { parseJson } from './reply-json';
import { estimatePromptTokens, estimateTokens } from './tokens';

export interface EndpointOptions extends Patience {
  baseUrl: string;
  model: string;
  apiKey?: string;
  /** Left out or 0, a usual size for the endpoint is assumed. */
  contextTokens?: number;
}

/** The fields that a request can do without, and how endpoints refer to each when they refuse it. */
const OPTIONAL_FIELDS = [
  ['temperature', /temperature/i],
  ['stream_options', /stream_?options|include_usage/i],
  ['response_format', /response.?format|schema|structured.output|grammar/i],
] as const;
type OptionalField = (typeof OPTIONAL_FIELDS)[number][0];

const OLLAMA_DEFAULT_CONTEXT = 4096;
const ENOUGH_CONTEXT = 8192;
const RAISE_IT = `Raise the context on the server: for Ollama, set OLLAMA_CONTEXT_LENGTH to ${ENOUGH_CONTEXT} or more.`;
const SMALLEST_GUESSED_CONTEXT = 2048;
const LIST_TIMEOUT_MS = 15_000;
const NOT_FOR_CHAT =
  /embed|whisper|\btts\b|dall-e|moderation|rerank|transcribe|realtime|\bimagen?\b|\bsora\b|\bveo\b/i;

const listedSchema = z.array(z.object({ id: z.string() }));
const modelListSchema = z.union([
  listedSchema,
  z.object({ data: listedSchema.nullable() }).transform(({ data }) => data ?? []),
]);

/** Throws a `ProblemError` at once for a base URL, a key or a model id that cannot be right. */
export function createEndpointModel(options: EndpointOptions): Model {
  return new EndpointModel(options);
}

/** The ids that the endpoint lists, in its order, without those that are plainly not for chat. */
export async function listEndpointModels(
  options: Omit<EndpointOptions, 'model'>,
  signal: AbortSignal = new AbortController().signal,
): Promise<string[]> {
  const url = parseBaseUrl(options.baseUrl);
  const apiKey = parseApiKey(options.apiKey);
  const callee = { name: 'its model list', destination: url.origin };
  const patience = {
    signal,
    idleTimeoutMs: Math.min(options.idleTimeoutMs ?? Infinity, LIST_TIMEOUT_MS),
  };
  const body = await withIdleTimer(callee, patience, async (attempt) => {
    attempt.keepAlive();
    try {
      const response = await createClient(url, apiKey)
        .models.list({ signal: attempt.signal })
        .asResponse();
      return parseJson(await response.text());
    } catch (error) {
      const failure = failureOf(error, callee, apiKey);
      if (!(failure instanceof ModelFailure)) throw new ModelFailure('cut', callee);
      throw failure.kind === 'unknown-model' ? new ModelFailure('wrong-address', callee) : failure;
    }
  });
  const list = 'value' in body ? modelListSchema.safeParse(body.value).data : undefined;
  if (!list) throw new ModelFailure('wrong-address', callee);
  return [...new Set(list.map(({ id }) => id))].filter((id) => !NOT_FOR_CHAT.test(id));
}

class EndpointModel implements Model {
  readonly name: string;
  readonly destination: string;
  readonly #apiKey: string | undefined;
  private readonly client: OpenAI;
  private readonly patience: Patience;
  private readonly refused = new Set<OptionalField>();
  private readonly statedContextTokens: number;
  private knownContextTokens: number;
  private warnedOfDroppedText = false;

  constructor({ baseUrl, model, apiKey, contextTokens, ...patience }: EndpointOptions) {
    const url = parseBaseUrl(baseUrl);
    this.name = model.trim();
    if (!this.name) {
      throw new ProblemError(
        'invalid-setting',
        `No model is named for ${url.origin}.`,
        'Choose one, or give its id.',
      );
    }
    this.destination = url.origin;
    this.#apiKey = parseApiKey(apiKey);
    this.client = createClient(url, this.#apiKey);
    this.patience = patience;
    this.statedContextTokens = contextTokens || usualContextTokens(url);
    this.knownContextTokens = this.statedContextTokens;
  }

  get contextTokens(): number {
    return this.knownContextTokens;
  }

  forgetContext(): void {
    this.knownContextTokens = this.statedContextTokens;
  }

  chat(request: ChatRequest): Promise<string> {
    return withRetries(this, { ...this.patience, ...request }, (attempt) =>
      this.negotiate(request, attempt),
    );
  }

  /** Sends the request, and again without each optional field that the endpoint refuses. */
  private async negotiate(request: ChatRequest, attempt: Attempt): Promise<string> {
    const body = this.bodyOf(request);
    try {
      return await this.send(body, request, attempt);
    } catch (error) {
      const failure = failureOf(error, this, this.#apiKey);
      if (!(failure instanceof ModelFailure)) throw failure;
      if (failure.kind === 'context-too-small') this.learnContext(failure, request);
      const complaint = failure.kind === 'rejected' ? complaintOf(error, this.#apiKey) : undefined;
      const field = OPTIONAL_FIELDS.find(
        ([name, words]) => name in body && words.test(complaint?.body ?? ''),
      );
      if (!field) throw failure;
      this.refused.add(field[0]);
      return this.negotiate(request, attempt);
    }
  }

  private bodyOf({
    messages,
    format,
    temperature,
  }: ChatRequest): OpenAI.ChatCompletionCreateParamsStreaming {
    const body: OpenAI.ChatCompletionCreateParamsStreaming = {
      model: this.name,
      messages,
      stream: true,
      stream_options: { include_usage: true },
      response_format: { type: 'json_schema', json_schema: { ...format, strict: true } },
      ...(temperature === undefined ? {} : { temperature }),
    };
    for (const field of this.refused) Reflect.deleteProperty(body, field);
    return body;
  }

  private async send(
    body: OpenAI.ChatCompletionCreateParamsStreaming,
    request: ChatRequest,
    { signal, keepAlive }: Attempt,
  ): Promise<string> {
    const completion = new Completion(this);
    keepAlive();
    try {
      const response = await this.client.chat.completions.create(body, { signal }).asResponse();
      let isChecked = false;
      for await (const content of completion.read(response, this.client)) {
        if (!isChecked && completion.fingerprint === OLLAMA_FINGERPRINT) {
          isChecked = true;
          await this.checkOllamaContext(request, signal);
        }
        signal.throwIfAborted();
        keepAlive();
        request.onText?.(content);
      }
      return completion.reply();
    } finally {
      this.account(completion, request);
    }
  }

  /** The model is loaded by the first chunk. A reply to a prompt that was cut is not worth reading. */
  private async checkOllamaContext(request: ChatRequest, signal: AbortSignal): Promise<void> {
    const contextTokens = await ollamaContextTokens(this.client, this.name, signal);
    if (contextTokens === undefined || contextTokens >= this.knownContextTokens) return;
    this.knownContextTokens = contextTokens;
    if (contextTokens < ENOUGH_CONTEXT) {
      request.onNotice?.(
        `Ollama gives ${this.name} a context of only ${contextTokens} tokens. ${RAISE_IT}`,
      );
    }
    if (estimatePromptTokens(request.messages) > contextTokens * PROMPT_SHARE) {
      throw new ModelFailure('context-too-small', this, { contextTokens });
    }
  }

  private account(completion: Completion, request: ChatRequest): void {
    const sent = estimatePromptTokens(request.messages);
    const written = estimateTokens(completion.content + completion.reasoning);
    const read = completion.promptTokens;
    request.onUsage?.({
      calls: 1,
      inputTokens: read ?? (written > 0 ? sent : 0),
      outputTokens: completion.completionTokens ?? written,
    });
    if (read === undefined || this.warnedOfDroppedText || !droppedText(sent, read)) return;
    this.warnedOfDroppedText = true;
    request.onNotice?.(
      `${this.name} read ${read} tokens of about ${sent}, so it may have missed part of the interview. ${RAISE_IT}`,
    );
  }

  private learnContext(failure: ModelFailure, request: ChatRequest): void {
    const guess = Math.max(SMALLEST_GUESSED_CONTEXT, estimatePromptTokens(request.messages));
    this.knownContextTokens = Math.min(
      this.knownContextTokens,
      failure.facts.contextTokens ?? guess,
    );
  }
}

/** Ollama shortens a prompt without a word. Our estimate is rough, so only a wide gap counts. */
function droppedText(sent: number, read: number): boolean {
  if (read === OLLAMA_DEFAULT_CONTEXT) return sent > read;
  return sent > SMALLEST_GUESSED_CONTEXT && read < sent * 0.6;
}
