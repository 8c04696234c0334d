import type OpenAI from 'openai';
import * as z from 'zod';

/** What Ollama puts in every chunk, at whatever address it runs. */
export const OLLAMA_FINGERPRINT = 'fp_ollama';

const ASKING_TIMEOUT_MS = 3000;

const loadedSchema = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.int().positive().optional() })),
});

/**
 * The context that Ollama has loaded a model with. Its chat endpoint never says, and cuts a longer
 * prompt without a word. Undefined where an old version or a proxy does not tell.
 */
export async function fetchOllamaContextTokens(
  client: OpenAI,
  model: string,
  signal: AbortSignal,
): Promise<number | undefined> {
  const url = new URL('../api/ps', client.baseURL.replace(/\/?$/, '/'));
  const options = { signal: AbortSignal.any([signal, AbortSignal.timeout(ASKING_TIMEOUT_MS)]) };
  const body = await client.get<unknown>(url.href, options).catch(() => undefined);
  const names = [model, `${model}:latest`].map((name) => name.toLowerCase());
  const loaded = loadedSchema.safeParse(body).data?.models ?? [];
  return loaded.find(({ name }) => names.includes(name.toLowerCase()))?.context_length;
}
