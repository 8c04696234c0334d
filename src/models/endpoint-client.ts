import OpenAI, { APIError } from 'openai';
import { MAX_BYTES } from '../common/limits';
import { sendHttpRequest, type HttpRequest } from './http-request';
import { findPreset } from './provider-presets';
import { LONGEST_TIMER_MS } from './silence-watch';

const MAX_REDIRECTS = 3;
/** Room for the largest reply with its JSON escapes, and for a long model list. */
const MAX_MESSAGE_BYTES = 4 * MAX_BYTES.reply;
const NEWLINE = 0x0a;

export interface EndpointConnection extends Pick<HttpRequest, 'createAgent'> {
  baseUrl: URL;
  apiKey: string | undefined;
}

export class BodyTooLargeError extends Error {}

class EndpointClient extends OpenAI {
  /** The SDK keeps only a body's `error` field, which loses Gemini's arrays and flat bodies. */
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new APIError(status, body ?? { message: text }, undefined, headers);
  }
}

/**
 * The SDK fills headers from `OPENAI_*` variables, whatever the host. So it gets a placeholder for
 * the key, and none of its headers is sent. `onBytes` also hears of the keep-alive comments that
 * the SDK drops.
 */
export function createEndpointClient(
  { baseUrl, apiKey, createAgent }: EndpointConnection,
  onBytes?: () => void,
): OpenAI {
  return new EndpointClient({
    baseURL: baseUrl.href,
    apiKey: 'unused',
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
    logLevel: 'off',
    fetch: async (input, { method, body, signal } = {}) => {
      const url = new URL(input instanceof Request ? input.url : input);
      const headers = allowedHeaders(url, apiKey);
      const text = typeof body === 'string' ? body : undefined;
      const request = { method, headers, body: text, signal, createAgent };
      const response = await sendWithinOrigin(url, request);
      onBytes?.();
      return meterBody(response, onBytes);
    },
  });
}

export function allowedHeaders(url: URL, apiKey: string | undefined): Record<string, string> {
  const common = { accept: 'application/json', 'content-type': 'application/json' };
  if (apiKey === undefined) return common;
  const listHeaders = url.pathname.endsWith('/models') ? findPreset(url)?.listHeaders : undefined;
  return { ...common, ...(listHeaders?.(apiKey) ?? { authorization: `Bearer ${apiKey}` }) };
}

/** A redirect to another origin is returned unfollowed: neither the key nor the idea goes there. */
async function sendWithinOrigin(url: URL, request: HttpRequest, redirects = 0): Promise<Response> {
  const response = await sendHttpRequest(url, request);
  const location = response.headers.get('location');
  const keepsRequest = response.status === 307 || response.status === 308;
  if (!keepsRequest || !location || !URL.canParse(location, url.href)) return response;
  const next = new URL(location, url);
  if (next.origin !== url.origin || redirects === MAX_REDIRECTS) return response;
  await response.body?.cancel();
  return sendWithinOrigin(next, request, redirects + 1);
}

/** Bounds what the SDK buffers: a whole body, or one line of an event stream. */
function meterBody(response: Response, onBytes?: () => void): Response {
  if (!response.body) return response;
  const byLine = response.ok && !isWholeBody(response);
  let buffered = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, controller): void {
      onBytes?.();
      buffered = byLine && bytes.includes(NEWLINE) ? 0 : buffered + bytes.length;
      if (buffered > MAX_MESSAGE_BYTES) throw new BodyTooLargeError();
      controller.enqueue(bytes);
    },
  });
  const { status, headers } = response;
  return new Response(response.body.pipeThrough(meter), { status, headers });
}

/** Streams are often mislabelled as plain text, so only JSON and HTML count as whole bodies. */
export function isWholeBody(response: Response): boolean {
  return /\/(json|html)/i.test(response.headers.get('content-type') ?? '');
}
