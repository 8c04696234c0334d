import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';

export interface ChatBody {
  model: string;
  messages: { role: string; content: string }[];
  response_format?: {
    type: string;
    json_schema: { name: string; strict: boolean; schema: object };
  };
  [field: string]: unknown;
}

export interface EndpointRequest {
  path: string;
  body: ChatBody;
  headers: IncomingHttpHeaders;
}

/** An answer that writes the HTTP response itself. Make one with `fault`. */
class Fault {
  constructor(readonly write: (response: ServerResponse) => void) {}
}

/**
 * Reply text; an object, sent as JSON text; or chunks, of which a string is content and an object
 * is a raw event. A `Fault` may be the whole answer or the last chunk.
 */
export type Answer = string | Fault | AsyncIterable<string | Fault | object> | object;

export interface Endpoint {
  baseUrl: string;
  /** The chat requests, in order. */
  requests: EndpointRequest[];
  /** The headers of each request for the model list. */
  listRequests: IncomingHttpHeaders[];
  close(): Promise<void>;
}

export const fault = {
  /** Any status and body. A string is sent as it is, anything else as JSON. */
  status: (status: number, body: unknown = '', headers: Record<string, string> = {}) =>
    new Fault((response) => {
      response.writeHead(status, { 'content-type': 'application/json', ...headers });
      response.end(typeof body === 'string' ? body : JSON.stringify(body));
    }),
  /** Sends the text, if any, and then nothing. */
  stall: (text = '') =>
    new Fault((response) => {
      if (text) sendEvent(response, delta({ content: text }));
    }),
  /** Sends the text, if any, and drops the connection. */
  cut: (text = '') =>
    new Fault((response) => {
      if (text) sendEvent(response, delta({ content: text }));
      response.socket?.end();
    }),
  /** Hands the test the response, to write as it likes. */
  manual: (write: (response: ServerResponse) => void) => new Fault(write),
  /** Sends exactly these events and ends the response, adding no finish reason. */
  events: (...events: object[]) =>
    new Fault((response) => {
      for (const event of events) sendEvent(response, event);
      response.end();
    }),
};

export function delta(fields: object, finishReason: string | null = null): object {
  return { choices: [{ index: 0, delta: fields, finish_reason: finishReason }] };
}

/** A scripted OpenAI-compatible server on loopback. A handler that throws gives a 400 with its message. */
export async function startEndpoint(
  handler: (body: ChatBody, headers: IncomingHttpHeaders) => Answer | Promise<Answer>,
  { models = ['test-model'] }: { models?: string[] | Fault } = {},
): Promise<Endpoint> {
  const requests: EndpointRequest[] = [];
  const listRequests: IncomingHttpHeaders[] = [];

  const server = createServer((request, response) => {
    const { url: path = '', headers } = request;
    async function serve(): Promise<void> {
      if (path === '/v1/models') {
        listRequests.push(headers);
        if (models instanceof Fault) return models.write(response);
        return fault.status(200, { data: models.map((id) => ({ id })) }).write(response);
      }
      if (!path.startsWith('/v1/chat/completions'))
        return fault.status(404, 'Not found').write(response);
      const body = JSON.parse(await readText(request)) as ChatBody;
      requests.push({ path, body, headers });
      await stream(await handler(body, headers), response);
    }
    serve().catch((error: unknown) => {
      const body = { error: { code: 400, message: `The test's handler threw ${String(error)}` } };
      (response.headersSent ? fault.events(body) : fault.status(400, body)).write(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    listRequests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function stream(answer: Answer, response: ServerResponse): Promise<void> {
  for await (const chunk of chunksOf(answer)) {
    if (response.destroyed) return;
    if (chunk instanceof Fault) return chunk.write(response);
    sendEvent(response, typeof chunk === 'string' ? delta({ content: chunk }) : chunk);
  }
  sendEvent(response, delta({}, 'stop'));
  response.end('data: [DONE]\n\n');
}

function chunksOf(answer: Answer): AsyncIterable<string | object> | (string | object)[] {
  if (typeof answer === 'string' || answer instanceof Fault) return [answer];
  return Symbol.asyncIterator in answer ? answer : [JSON.stringify(answer)];
}

export function sendEvent(response: ServerResponse, event: object): void {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(`data: ${JSON.stringify(event)}\n\n`);
}
