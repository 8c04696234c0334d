import { isLoopback } from './endpoint-address';

export interface ProviderPreset {
  name: string;
  baseUrl: string;
  needsKey: boolean;
  /** The part of `baseUrl` that each user replaces with their own. */
  placeholder?: string;
  /** Its model list is a catalogue, while requests name the user's own deployments. */
  usesDeployments?: boolean;
  contextTokens?: number;
  /** For a provider whose model list does not take the bearer token that its chat route takes. */
  listHeaders?: (apiKey: string) => Record<string, string>;
}

const HOSTED_CONTEXT_TOKENS = 128_000;
const LOOPBACK_CONTEXT_TOKENS = 32_768;
const DESKTOP_CONTEXT_TOKENS = 8192;

export const PROVIDER_PRESETS: readonly ProviderPreset[] = [
  { name: 'OpenAI', baseUrl: 'https://api.openai.com/v1', needsKey: true },
  {
    name: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    needsKey: true,
    listHeaders: (apiKey) => ({ 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' }),
  },
  {
    name: 'Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    needsKey: true,
  },
  { name: 'OpenRouter', baseUrl: 'https://openrouter.ai/api/v1', needsKey: true },
  {
    name: 'Azure OpenAI',
    baseUrl: 'https://YOUR-RESOURCE.openai.azure.com/openai/v1',
    needsKey: true,
    placeholder: 'YOUR-RESOURCE',
    usesDeployments: true,
  },
  {
    name: 'Ollama',
    baseUrl: 'http://localhost:11434/v1',
    needsKey: false,
    contextTokens: DESKTOP_CONTEXT_TOKENS,
  },
  {
    name: 'LM Studio',
    baseUrl: 'http://localhost:1234/v1',
    needsKey: false,
    contextTokens: DESKTOP_CONTEXT_TOKENS,
  },
];

export function findPreset(url: URL): ProviderPreset | undefined {
  return PROVIDER_PRESETS.find(({ baseUrl, placeholder }) => {
    const known = new URL(baseUrl);
    if (isLoopback(known)) return isLoopback(url) && url.port === known.port;
    if (placeholder) return url.hostname.endsWith(known.hostname.slice(placeholder.length));
    return url.origin === known.origin;
  });
}

export function defaultContextTokens(url: URL): number {
  const usual = isLoopback(url) ? LOOPBACK_CONTEXT_TOKENS : HOSTED_CONTEXT_TOKENS;
  return findPreset(url)?.contextTokens ?? usual;
}
