import * as z from 'zod';
import { parseApiKey, parseBaseUrl } from './endpoint-address';
import { createEndpointClient } from './endpoint-client';
import { toEndpointFailure } from './endpoint-errors';
import type { EndpointOptions } from './endpoint-model';
import { ModelFailure } from './model-failure';
import { parseJsonResult } from './reply-json';
import { withIdleTimer } from './request-retries';

const LIST_TIMEOUT_MS = 15_000;
const NOT_FOR_CHAT =
  /embed|whisper|\btts\b|dall-e|moderation|rerank|transcribe|realtime|\bimagen?\b|\bsora\b|\bveo\b/i;

const listedSchema = z.array(z.object({ id: z.string() }));
const modelListSchema = z.union([
  listedSchema,
  z.object({ data: listedSchema.nullable() }).transform(({ data }) => data ?? []),
]);

/** The ids that the endpoint lists, in its order, without those that are plainly not for chat. */
export async function listEndpointModels(
  options: Omit<EndpointOptions, 'model'>,
  signal: AbortSignal = new AbortController().signal,
): Promise<string[]> {
  const url = parseBaseUrl(options.baseUrl);
  const apiKey = parseApiKey(options.apiKey);
  const identity = { name: 'its model list', destination: url.origin };
  const retryOptions = {
    signal,
    idleTimeoutMs: Math.min(options.idleTimeoutMs ?? Infinity, LIST_TIMEOUT_MS),
  };
  const body = await withIdleTimer(identity, retryOptions, async (attempt) => {
    attempt.watch.start();
    try {
      const response = await createEndpointClient({
        baseUrl: url,
        apiKey,
        createAgent: options.createAgent,
      })
        .models.list({ signal: attempt.signal })
        .asResponse();
      return parseJsonResult(await response.text());
    } catch (error) {
      const failure = toEndpointFailure(error, identity, apiKey);
      if (!(failure instanceof ModelFailure)) throw new ModelFailure('cut', identity);
      throw failure.kind === 'unknown-model'
        ? new ModelFailure('wrong-address', identity)
        : failure;
    }
  });
  const list = 'value' in body ? modelListSchema.safeParse(body.value).data : undefined;
  if (!list) throw new ModelFailure('wrong-address', identity);
  return [...new Set(list.map(({ id }) => id))].filter((id) => !NOT_FOR_CHAT.test(id));
}
