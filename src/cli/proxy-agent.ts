import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { ProblemError } from '../common/problem-error';
import { isLoopback } from '../models/endpoint-address';
import type { HttpRequest } from '../models/http-request';

/** Makes agents for the proxy that the environment names for an endpoint. Undefined for none. */
export function proxyAgentFactory(
  endpoint: URL,
  env: NodeJS.ProcessEnv,
): HttpRequest['createAgent'] {
  const proxy = findProxy(endpoint, env);
  if (!proxy) return undefined;
  return (signal) =>
    endpoint.protocol === 'https:'
      ? new HttpsProxyAgent(proxy, { signal })
      : new HttpProxyAgent(proxy, { signal });
}

export function findProxy(endpoint: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || '').trim();
  const exemptions = read('NO_PROXY').split(/[\s,]+/);
  if (isLoopback(endpoint) || exemptions.some((entry) => isExempt(endpoint, entry))) {
    return undefined;
  }
  const names = endpoint.protocol === 'https:' ? ['HTTPS_PROXY', 'HTTP_PROXY'] : ['HTTP_PROXY'];
  const name = names.find(read);
  return name === undefined ? undefined : parseProxy(name, read(name));
}

/** An entry is `*`, or a host with an optional port. A host covers its subdomains. */
function isExempt(endpoint: URL, entry: string): boolean {
  if (entry === '*') return true;
  const domain = entry.toLowerCase().replace(/^\*?\./, '');
  const port = endpoint.port || (endpoint.protocol === 'https:' ? '443' : '80');
  const names = [endpoint.hostname, `${endpoint.hostname}:${port}`];
  return domain !== '' && names.some((name) => `.${name}`.endsWith(`.${domain}`));
}

/** The message does not repeat the text, which may hold a password. */
function parseProxy(name: string, text: string): URL {
  const address = text.includes('://') ? text : `http://${text}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new ProblemError(
    'invalid-setting',
    `${name} is not the address of an http or https proxy.`,
    'Give one like http://proxy.example.com:8080, or add the endpoint to NO_PROXY.',
  );
}
