import type * as z from 'zod';

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface TokenUsage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

export interface ModelCallOptions {
  signal: AbortSignal;
  /** Called once for every request, failed or not. Tokens are estimated where none are reported. */
  onUsage?: (usage: TokenUsage) => void;
  /** A transient status for the waiting screen, such as a retry. */
  onProgress?: (text: string) => void;
  /** Something the user should know that does not fail the call. */
  onNotice?: (text: string) => void;
}

export interface ChatRequest extends ModelCallOptions {
  messages: ChatMessage[];
  format: { name: string; schema: Record<string, unknown> };
  temperature?: number;
  /** The whole reply so far, after each chunk. It starts over when a request is retried. */
  onText?: (text: string) => void;
}

/** One model, wherever it runs. A failed call throws a `ModelFailure`. */
export interface Model {
  readonly name: string;
  /** Where requests go, in words for the user: an origin, or the editor's vendor. */
  readonly destination: string;
  /** How many tokens a request and its reply may take together. */
  readonly contextTokens: number;
  /**
   * Forgets a smaller context size that was learnt from the server, which the user may have raised
   * since.
   */
  forgetContext?(): void;
  chat(request: ChatRequest): Promise<string>;
}

export interface StructuredRequest<T> extends ModelCallOptions {
  name: string;
  messages: ChatMessage[];
  schema: z.ZodType<T>;
  temperature?: number;
  /** The reply should not repeat itself. A slow one that keeps reusing phrases is stopped. */
  isTerse?: boolean;
  /** What the schema cannot check. Each fault is quoted back to the model in a repair turn. */
  validate?: (reply: T) => string[];
  /** The reply as far as it has arrived, unvalidated. Unfinished strings are left out. */
  onPartial?: (reply: unknown) => void;
}
