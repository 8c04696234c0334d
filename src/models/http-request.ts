import http from 'node:http';
import https from 'node:https';

export interface HttpRequest {
  method?: string;
  headers: Record<string, string>;
  body?: string;
  signal?: AbortSignal | null;
  /** For a proxy. The signal ends a connection that is still being made. */
  createAgent?: (signal: AbortSignal) => http.Agent;
}

const CONNECT_TIMEOUT_MS = 30_000;
/** Probes keep a router from forgetting a connection that is silent while a model thinks. */
const TCP_KEEP_ALIVE_MS = 60_000;
const BODILESS_STATUSES = [204, 205, 304];
/** Some firewalls refuse a request that names no client. */
const FIXED_HEADERS = { 'user-agent': 'deep-interview', 'accept-encoding': 'identity' };

/**
 * Sends one request, and follows no redirect. Node's `fetch` gives up after 300 seconds of silence,
 * and VS Code discards the dispatcher that would lift that. `http` and `https` have no such limit,
 * and VS Code applies its proxy and certificates to them as well.
 */
export async function sendHttpRequest(url: URL, request: HttpRequest): Promise<Response> {
  request.signal?.throwIfAborted();
  const incoming = await awaitHeaders(url, request);
  const status = incoming.statusCode ?? 0;
  const headers = Object.entries(incoming.headers).map(([name, value]): [string, string] => [
    name,
    String(value),
  ]);
  const body = BODILESS_STATUSES.includes(status) ? null : ReadableStream.from(incoming);
  return new Response(body, { status, headers });
}

function awaitHeaders(url: URL, request: HttpRequest): Promise<http.IncomingMessage> {
  const connecting = new AbortController();
  const outgoing = (url.protocol === 'https:' ? https : http).request(url, {
    method: request.method,
    headers: { ...FIXED_HEADERS, ...request.headers },
    agent: request.createAgent?.(connecting.signal),
  });
  return new Promise((resolve, reject) => {
    let tunnelStatus = 200;
    const timer = setTimeout(
      () => fail(connectionError('no connection in 30 s')),
      CONNECT_TIMEOUT_MS,
    );

    function fail(error: Error): void {
      clearTimeout(timer);
      reject(error);
      if (!outgoing.socket) connecting.abort();
      outgoing.destroy();
    }

    request.signal?.addEventListener('abort', () => fail(connectionError('cancelled')));
    outgoing.on('error', fail);
    outgoing.on('finish', () => clearTimeout(timer));
    outgoing.on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
      tunnelStatus = statusCode;
    });
    outgoing.on('response', (incoming) => {
      clearTimeout(timer);
      // A proxy agent passes a refusal of the tunnel off as the endpoint's response.
      if (tunnelStatus === 200) resolve(incoming);
      else fail(connectionError(`the proxy answered ${tunnelStatus}`));
    });
    outgoing.setSocketKeepAlive(true, TCP_KEEP_ALIVE_MS);
    outgoing.end(request.body);
  });
}

/** The user is shown the code, as with Node's own network errors. */
function connectionError(code: string): Error {
  return Object.assign(new Error(code), { code });
}
