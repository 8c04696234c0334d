import { APIError, type OpenAI } from 'openai';
import { ProblemError } from '../common/problem-error';
import { parseApiKey, parseBaseUrl } from './endpoint-address';
import {
  withFinalReport,
  withRetries,
  type RequestAttempt,
  type RetryOptions,
} from './request-retries';
import { CompletionReader } from './completion-reader';
import { createEndpointClient, type EndpointConnection } from './endpoint-client';
import { affordableTokens, parseErrorResponse, toEndpointFailure } from './endpoint-errors';
import { ModelFailure } from './model-failure';
import { PROMPT_SHARE } from './fit-messages';
import type { ChatRequest, Model } from './model-port';
import { OLLAMA_FINGERPRINT, fetchOllamaContextTokens } from './ollama-context';
import { defaultContextTokens } from './provider-presets';
import { estimatePromptTokens, estimateTokens } from './estimate-tokens';

export interface EndpointOptions extends RetryOptions, Pick<EndpointConnection, 'createAgent'> {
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

/** From version 3, Gemini accepts a low temperature and then loops or degrades, so only its id tells. */
const KEEPS_OWN_TEMPERATURE = /gemini(?!-[12]\b)/i;
/** Under this, a reply would most likely be paid for and then cut short. */
const SMALLEST_USEFUL_CAP = 2000;
const OLLAMA_DEFAULT_CONTEXT = 4096;
const ENOUGH_CONTEXT = 8192;
const RAISE_IT = `Raise the context on the server: for Ollama, set OLLAMA_CONTEXT_LENGTH to ${ENOUGH_CONTEXT} or more.`;
const SMALLEST_GUESSED_CONTEXT = 2048;

/** Throws a `ProblemError` at once for a base URL, a key or a model id that cannot be right. */
export function createEndpointModel(options: EndpointOptions): Model {
  return new EndpointModel(options);
}

class EndpointModel implements Model {
  readonly name: string;
  readonly destination: string;
  readonly #connection: EndpointConnection;
  private readonly retryOptions: RetryOptions;
  private readonly refused = new Set<OptionalField>();
  private readonly statedContextTokens: number;
  private knownContextTokens: number;
  private warnedOfDroppedText = false;

  constructor({
    baseUrl,
    model,
    apiKey,
    contextTokens,
    createAgent,
    ...retryOptions
  }: EndpointOptions) {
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
    this.#connection = { baseUrl: url, apiKey: parseApiKey(apiKey), createAgent };
    if (KEEPS_OWN_TEMPERATURE.test(this.name)) this.refused.add('temperature');
    this.retryOptions = retryOptions;
    this.statedContextTokens = contextTokens || defaultContextTokens(url);
    this.knownContextTokens = this.statedContextTokens;
  }

  get contextTokens(): number {
    return this.knownContextTokens;
  }

  forgetContext(): void {
    this.knownContextTokens = this.statedContextTokens;
  }

  chat(request: ChatRequest): Promise<string> {
    return withRetries(this, { ...this.retryOptions, ...request }, (attempt) =>
      this.sendWithFallback(request, attempt),
    );
  }

  /**
   * Sends the request, and again without each optional field that the endpoint refuses, or with the
   * cap that the credit pays for. The cap is not remembered, since every call changes the credit.
   */
  private async sendWithFallback(
    request: ChatRequest,
    attempt: RequestAttempt,
    cap?: number,
  ): Promise<string> {
    const body = this.buildBody(request, cap);
    try {
      return await this.send(body, request, attempt);
    } catch (error) {
      const { apiKey } = this.#connection;
      const failure = toEndpointFailure(error, this, apiKey);
      if (!(failure instanceof ModelFailure)) throw failure;
      if (failure.kind === 'context-too-small') this.learnContext(failure, request);
      if (failure.kind === 'truncated' && cap !== undefined) {
        throw new ModelFailure('quota', this, {
          detail: `the reply was cut off at the ${cap} tokens that it pays for`,
        });
      }
      const response = parseErrorResponse(error, apiKey);
      if (!response) throw failure;
      const affordable = affordableTokens(response) ?? 0;
      if (cap === undefined && affordable >= SMALLEST_USEFUL_CAP) {
        request.onNotice?.(
          `Your credit at ${this.destination} is low, so replies are capped at what it pays for.`,
        );
        return this.sendWithFallback(request, attempt, affordable);
      }
      const field = OPTIONAL_FIELDS.find(
        ([name, words]) => name in body && words.test(response.body),
      );
      if (failure.kind !== 'rejected' || !field) throw failure;
      this.refused.add(field[0]);
      return this.sendWithFallback(request, attempt, cap);
    }
  }

  private buildBody(
    { messages, format, temperature }: ChatRequest,
    cap: number | undefined,
  ): OpenAI.ChatCompletionCreateParamsStreaming {
    const body: OpenAI.ChatCompletionCreateParamsStreaming = {
      model: this.name,
      messages,
      stream: true,
      stream_options: { include_usage: true },
      response_format: { type: 'json_schema', json_schema: { ...format, strict: true } },
      ...(temperature === undefined ? {} : { temperature }),
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- The refusal asks for this field.
      ...(cap === undefined ? {} : { max_tokens: cap }),
    };
    for (const field of this.refused) Reflect.deleteProperty(body, field);
    return body;
  }

  private send(
    body: OpenAI.ChatCompletionCreateParamsStreaming,
    request: ChatRequest,
    attempt: RequestAttempt,
  ): Promise<string> {
    const completion = new CompletionReader(this);
    let isTurnedAway = false;
    const report = (): void => this.reportUsage(completion, request, isTurnedAway);
    return withFinalReport(attempt.signal, report, async () => {
      try {
        await this.stream(body, completion, request, attempt);
      } catch (error) {
        isTurnedAway = error instanceof APIError && !attempt.watch.isLongWait;
        throw error;
      }
      return completion.reply();
    });
  }

  private async stream(
    body: OpenAI.ChatCompletionCreateParamsStreaming,
    completion: CompletionReader,
    request: ChatRequest,
    { signal, watch }: RequestAttempt,
  ): Promise<void> {
    const client = createEndpointClient(this.#connection, () => watch.noteBytes());
    watch.start();
    const response = await client.chat.completions.create(body, { signal }).asResponse();
    let isChecked = false;
    let seenLength = 0;
    for await (const content of completion.read(response, client)) {
      if (!isChecked && completion.fingerprint === OLLAMA_FINGERPRINT) {
        isChecked = true;
        await this.checkOllamaContext(request, signal);
      }
      signal.throwIfAborted();
      const length = content.length + completion.reasoning.length;
      if (length === seenLength) continue;
      seenLength = length;
      // Some gateways send blank content to keep the connection alive.
      if (/\S/.test(content)) watch.noteReply();
      else if (completion.reasoning) watch.noteOutput();
      request.onText?.(content);
    }
  }

  /** The model is loaded by the first chunk. A reply to a prompt that was cut is not worth reading. */
  private async checkOllamaContext(request: ChatRequest, signal: AbortSignal): Promise<void> {
    const client = createEndpointClient(this.#connection);
    const contextTokens = await fetchOllamaContextTokens(client, this.name, signal);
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

  /** A prompt counts as read, even with no reply, unless the request was turned away. */
  private reportUsage(
    completion: CompletionReader,
    request: ChatRequest,
    isTurnedAway: boolean,
  ): void {
    const sent = estimatePromptTokens(request.messages);
    const written = estimateTokens(completion.content + completion.reasoning);
    const read = completion.promptTokens;
    request.onUsage?.({
      calls: 1,
      inputTokens: read ?? (isTurnedAway && written === 0 ? 0 : sent),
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
