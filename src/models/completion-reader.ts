import { APIError, type OpenAI } from 'openai';
import { Stream } from 'openai/streaming';
import * as z from 'zod';
import { MAX_BYTES } from '../common/limits';
import { isWholeBody, BodyTooLargeError } from './endpoint-client';
import { ModelFailure, type ModelIdentity, type ModelFailureKind } from './model-failure';
import { RepetitionDetector } from './repetition-detector';
import { findJson, parseJsonResult } from './reply-json';

const text = z.string().catch('');
const count = z.number().int().positive().optional().catch(undefined);
/** Mistral's reasoning models send content as a list of parts. */
const parts = z
  .array(z.object({ text }))
  .transform((list) => list.map((part) => part.text).join(''));
const pieceSchema = z.object({
  content: z.union([z.string(), parts]).catch(''),
  reasoning_content: text,
  reasoning: text,
  refusal: text,
});
const chunkSchema = z.object({
  choices: z
    .array(
      z.object({
        delta: pieceSchema.nullish(),
        message: pieceSchema.nullish(),
        finish_reason: text,
      }),
    )
    .nullish(),
  system_fingerprint: text,
  usage: z.object({ prompt_tokens: count, completion_tokens: count }).nullish(),
});
const wholeBodySchema = z.object({ choices: z.array(z.unknown()), error: z.null().optional() });
const errorBodySchema = z.object({ error: z.union([z.string(), z.object({})]) });

const FAILED_FINISHES = new Map<string, ModelFailureKind>([
  ['length', 'truncated'],
  ['content_filter', 'refusal'],
  ['refusal', 'refusal'],
  ['error', 'unavailable'],
]);

/** One reply from an endpoint, gathered chunk by chunk. */
export class CompletionReader {
  content = '';
  reasoning = '';
  promptTokens: number | undefined;
  completionTokens: number | undefined;
  fingerprint = '';
  private readonly thoughts = new RepetitionDetector();
  private refusal = '';
  private finishReason = '';

  constructor(private readonly identity: ModelIdentity) {}

  /** Yields the content so far. Some servers ignore `stream` and send one body, which is one chunk. */
  async *read(response: Response, client: OpenAI): AsyncGenerator<string> {
    try {
      const chunks = isWholeBody(response)
        ? [await this.wholeBody(response)]
        : Stream.fromSSEResponse<unknown>(response, new AbortController(), client);
      for await (const chunk of chunks) {
        this.add(chunk);
        yield this.content;
        if (this.finishReason && this.promptTokens) return;
      }
    } catch (error) {
      const named = [APIError, ModelFailure, BodyTooLargeError].some(
        (type) => error instanceof type,
      );
      if (named) throw error;
      // Anything else is the connection breaking. `reply` judges what had arrived by then.
    }
  }

  reply(): string {
    if (this.refusal) throw new ModelFailure('refusal', this.identity, { detail: this.refusal });
    const failed = FAILED_FINISHES.get(this.finishReason);
    if (failed) throw new ModelFailure(failed, this.identity);
    // A cut stream can end as quietly as one from a server that never names a finish reason.
    const ended = this.finishReason || 'value' in parseJsonResult(findJson(this.content) ?? '');
    if (!ended) throw new ModelFailure('cut', this.identity);
    // LM Studio can put the whole of a constrained reply in the reasoning.
    return this.content.trim() ? this.content : this.reasoning;
  }

  private async wholeBody(response: Response): Promise<unknown> {
    const parsed = parseJsonResult(await response.text());
    const body = 'value' in parsed ? parsed.value : undefined;
    if (wholeBodySchema.safeParse(body).success) {
      this.finishReason = 'stop';
      return body;
    }
    if (errorBodySchema.safeParse(Array.isArray(body) ? body[0] : body).success) {
      throw new APIError(undefined, { error: body }, undefined, response.headers);
    }
    throw new ModelFailure('wrong-address', this.identity);
  }

  private add(data: unknown): void {
    const chunk = chunkSchema.safeParse(data).data;
    const choice = chunk?.choices?.[0];
    const piece = choice?.delta ?? choice?.message;
    if (piece) {
      this.content += piece.content;
      this.reasoning += piece.reasoning_content || piece.reasoning;
      this.refusal += piece.refusal;
    }
    this.finishReason = choice?.finish_reason || this.finishReason;
    this.fingerprint ||= chunk?.system_fingerprint ?? '';
    this.promptTokens = chunk?.usage?.prompt_tokens ?? this.promptTokens;
    this.completionTokens = chunk?.usage?.completion_tokens ?? this.completionTokens;
    const length = this.content.length + this.reasoning.length + this.refusal.length;
    if (length > MAX_BYTES.reply) throw new BodyTooLargeError();
    // The caller sees the content, and watches that.
    if (this.thoughts.isLooping(this.reasoning)) throw new ModelFailure('looping', this.identity);
  }
}
