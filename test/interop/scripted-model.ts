import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

class ToolCall {
  constructor(
    readonly name: string,
    readonly input: object,
  ) {}
}

/** A model's answer that calls one of the agent's tools. */
export const callTool = (name: string, input: object) => new ToolCall(name, input);

let calls = 0;
const textOf = (content) =>
  typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('');
const from = (messages, role) =>
  messages.filter((message) => message.role === role).map(({ content }) => textOf(content));

/** Each API: what the model has seen, and the events that say a text or call a tool. */
const APIS = [
  {
    path: /\/chat\/completions/,
    read: ({ messages, tools = [] }) => ({
      prompt: from(messages, 'user').join('\n'),
      results: from(messages, 'tool'),
      tools: tools.map((tool) => tool.function?.name),
    }),
    write(answer) {
      const chunk = (delta, end = null) => ({ choices: [{ index: 0, delta, finish_reason: end }] });
      if (typeof answer === 'string') return [chunk({ content: answer }), chunk({}, 'stop')];
      const call = { name: answer.name, arguments: JSON.stringify(answer.input) };
      const tools = [{ index: 0, id: `call-${++calls}`, type: 'function', function: call }];
      return [chunk({ role: 'assistant', tool_calls: tools }), chunk({}, 'tool_calls')];
    },
  },
  {
    path: /\/responses/,
    read: ({ input, tools = [] }) => ({
      prompt: from(input, 'user').join('\n'),
      results: input.flatMap(({ output }) => (output === undefined ? [] : textOf(output))),
      tools: tools.map((tool) => tool.name ?? tool.type),
    }),
    write(answer) {
      const id = `item-${++calls}`;
      const event = (type, fields) => ({ type: `response.${type}`, ...fields });
      const end = (item) => [
        event('output_item.done', { item }),
        event('completed', { response: { id } }),
      ];
      if (typeof answer !== 'string') {
        const call = { name: answer.name, arguments: JSON.stringify(answer.input) };
        return end({ type: 'function_call', id, call_id: id, ...call });
      }
      const message = { type: 'message', id, role: 'assistant', content: [] };
      return [
        event('output_item.added', { item: message }),
        event('output_text.delta', { item_id: id, delta: answer }),
        ...end({ ...message, content: [{ type: 'output_text', text: answer }] }),
      ];
    },
  },
  {
    path: /:streamGenerateContent/,
    read({ contents, tools = [] }) {
      const parts = contents.filter(({ role }) => role === 'user').flatMap(({ parts }) => parts);
      return {
        prompt: textOf(parts),
        results: parts.flatMap(({ functionResponse: result }) =>
          result ? (result.response.output ?? result.response.error) : [],
        ),
        tools: tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
      };
    },
    write(answer) {
      const part =
        typeof answer === 'string'
          ? { text: answer }
          : { functionCall: { name: answer.name, args: answer.input } };
      return [
        { candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] },
      ];
    },
  },
];

/**
 * A model on loopback that speaks OpenAI's chat and responses APIs, and Gemini's. `reply` gets
 * the prompt, the tools' names and what each tool gave back. It returns a text, an object to send
 * as JSON, or `callTool`. What it throws goes out as an error with status 400.
 */
export async function startScriptedModel(reply) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const api = APIS.find(({ path }) => path.test(request.url));
    if (!api) return response.writeHead(404).end();
    const body = await text(request);
    try {
      const conversation = { ...api.read(JSON.parse(body)), request: body };
      const isForTitle = /title generator|generate a very short title/.test(body);
      if (!isForTitle) seen.push(conversation);
      const answer = isForTitle ? 'A title' : reply(conversation);
      const isJson = typeof answer !== 'string' && !(answer instanceof ToolCall);
      const events = api.write(isJson ? JSON.stringify(answer) : answer);
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
    } catch ({ message }) {
      response.writeHead(400, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ error: { code: 400, message } }));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { origin: `http://127.0.0.1:${server.address().port}`, seen };
}
