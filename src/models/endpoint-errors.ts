import { APIConnectionError, APIError } from 'openai';
import * as z from 'zod';
import { BodyTooLargeError } from './endpoint-client';
import { ModelFailure, type ModelIdentity, type ModelFailureKind } from './model-failure';

const WRONG_KEY = /invalid_api_key|API_KEY_INVALID|API key (not valid|expired)|valid API key/i;
const QUOTA =
  /insufficient_quota|credit.balance|(usage|spend)\w*_limit_(exceeded|reached)|per.?day|daily/i;
const RATE_LIMIT = /rate.?limit|too many requests/i;
const CONTEXT =
  /context.(length|size|window)|prompt is too long|exceeds the maximum number of tokens/i;
const UNKNOWN_MODEL =
  /model_not_found|DeploymentNotFound|not a valid model|(invalid|unknown) model|model.{0,200}(not found|does not exist)/i;
const FILTERED = /content_filter|content_policy|moderation/i;
const CONTEXT_SIZES = [
  /"n_ctx":\s*(\d+)/,
  /context (?:length|size|window) (?:is|of)(?: only)? (\d+)/i,
  /> (\d+) maximum/,
  /tokens allowed \((\d+)\)/,
];
const BROKEN_CONNECTION = /^(ECONNRESET|EPIPE)$/;
const MAX_BODY_LENGTH = 8192;

const errorSchema = z.object({
  error: z.unknown().optional(),
  message: z.string().optional().catch(undefined),
  detail: z.string().optional().catch(undefined),
  code: z.coerce.number().int().min(400).max(599).optional().catch(undefined),
});

/** The error that an endpoint returned for a request. */
export interface EndpointErrorResponse {
  status: number | undefined;
  message: string;
  /** The whole body, since providers put the telling word in different fields. */
  body: string;
}

export function parseErrorResponse(
  error: unknown,
  apiKey: string | undefined,
): EndpointErrorResponse | undefined {
  if (!isErrorResponse(error)) return undefined;
  const redact = (text: string): string =>
    (apiKey ? text.replaceAll(apiKey, '[key]') : text).slice(0, MAX_BODY_LENGTH);
  const { message = '', code } = innermostError(error.error);
  return {
    status: error.status ?? code,
    message: /^\s*</.test(message) ? '' : redact(message),
    body: redact(JSON.stringify(error.error ?? '')),
  };
}

/** The failure behind whatever a request threw. An error that is not the endpoint's is returned as it is. */
export function toEndpointFailure(
  error: unknown,
  identity: ModelIdentity,
  apiKey: string | undefined,
): unknown {
  if (error instanceof BodyTooLargeError) return new ModelFailure('reply-too-large', identity);
  if (error instanceof APIConnectionError) {
    const code = networkCode(error);
    const kind = BROKEN_CONNECTION.test(code ?? '') ? 'cut' : 'no-network';
    return new ModelFailure(kind, identity, { detail: code });
  }
  const errorResponse = parseErrorResponse(error, apiKey);
  if (!errorResponse || !isErrorResponse(error)) return error;
  const kind = classifyError(errorResponse);
  return new ModelFailure(kind, identity, {
    detail: errorDetail(kind, errorResponse, error.headers),
    retryAfterMs: retryAfterMs(error.headers, errorResponse.body),
    contextTokens: parseContextSize(errorResponse.body),
  });
}

/** The longest reply that the credit pays for, where a refusal names it as OpenRouter's does. */
export function affordableTokens({ status, message }: EndpointErrorResponse): number | undefined {
  const count = /can only afford (\d+)/i.exec(message)?.[1];
  return status === 402 && count ? Number(count) : undefined;
}

function isErrorResponse(error: unknown): error is APIError {
  return error instanceof APIError && !(error instanceof APIConnectionError);
}

/** Gemini wraps its error in an array, and LM Studio's can be a bare string. */
function innermostError(body: unknown): { message?: string; code?: number } {
  if (typeof body === 'string') return { message: body };
  if (Array.isArray(body)) return innermostError(body[0]);
  const { error, message, detail, code } = errorSchema.safeParse(body).data ?? {};
  const inner = error ? innermostError(error) : {};
  return { message: message ?? inner.message ?? detail, code: inner.code ?? code };
}

function classifyError({ status, body, message }: EndpointErrorResponse): ModelFailureKind {
  if (status !== undefined && status < 400) return 'redirected';
  if (status === 401) return 'wrong-key';
  if (status === 402) return 'quota';
  if (status === 407) return 'no-network';
  if (status === 429) return QUOTA.test(body) ? 'quota' : 'rate-limit';
  if (status === 413 || CONTEXT.test(body)) return 'context-too-small';
  if (status !== undefined && (status === 408 || status >= 500)) return 'unavailable';
  if (WRONG_KEY.test(body)) return 'wrong-key';
  if (QUOTA.test(body)) return 'quota';
  if (FILTERED.test(body)) return 'refusal';
  if (status === 403) return 'no-permission';
  if (UNKNOWN_MODEL.test(body)) return 'unknown-model';
  if (status === 404 && /model/i.test(message)) return 'unknown-model';
  if (status === 404 || status === 405 || /unexpected endpoint/i.test(body)) return 'wrong-address';
  if (status !== undefined) return 'rejected';
  return RATE_LIMIT.test(body) ? 'rate-limit' : 'unavailable';
}

function errorDetail(
  kind: ModelFailureKind,
  errorResponse: EndpointErrorResponse,
  headers?: Headers,
): string | undefined {
  // Providers quote a wrong key in part, which no search for the whole key would catch.
  if (kind === 'wrong-key') return undefined;
  if (kind === 'redirected') {
    const location = headers?.get('location') ?? '';
    return URL.canParse(location) ? `to ${new URL(location).origin}` : undefined;
  }
  return (
    errorResponse.message || (errorResponse.status ? `HTTP ${errorResponse.status}` : undefined)
  );
}

function retryAfterMs(headers: Headers | undefined, body: string): number | undefined {
  const value = headers?.get('retry-after') ?? /"retryDelay":"([\d.]+)s"/.exec(body)?.[1];
  if (!value) return undefined;
  const ms = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isFinite(ms) ? Math.max(0, ms) : undefined;
}

function parseContextSize(body: string): number | undefined {
  const size = CONTEXT_SIZES.map((pattern) => pattern.exec(body)?.[1]).find(Boolean);
  return Number(size) || undefined;
}

function networkCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('code' in error && typeof error.code === 'string') return error.code;
  return networkCode(error.cause);
}
