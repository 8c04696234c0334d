import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { delta, fault, startEndpoint } from '../support/endpoint';
import { loopbackOnly, npmPackage } from './tools';

const SWITCHED_OFF = [
  'MODELS_FETCH',
  'AUTOUPDATE',
  'LSP_DOWNLOAD',
  'DEFAULT_PLUGINS',
  'CLAUDE_CODE',
];

/** Without its install script, the program is only in the package for this platform. */
export function installOpencode(): string {
  const modules = path.dirname(npmPackage('opencode-ai', '1.19.5'));
  return path.join(modules, `opencode-${process.platform}-${process.arch}`, 'bin', 'opencode');
}

let calls = 0;

/** A model's answer that calls one of the agent's tools. */
export function callTool(name: string, input: object) {
  const call = { name, arguments: JSON.stringify(input) };
  const tools = [{ index: 0, id: `call-${++calls}`, type: 'function', function: call }];
  return fault.events(delta({ role: 'assistant', tool_calls: tools }), delta({}, 'tool_calls'));
}

/** What the model has seen of one conversation: the prompt, and what each tool gave back. */
export function conversationOf(body) {
  const { messages, tools = [] } = body;
  const textOf = ({ content }) =>
    typeof content === 'string' ? content : content.map(({ text }) => text).join('');
  const from = (role) => messages.filter((message) => message.role === role).map(textOf);
  return {
    ...{ prompt: from('user').join('\n'), results: from('tool') },
    ...{ tools: tools.map((tool) => tool.function?.name), request: JSON.stringify(body) },
  };
}

function configOf(baseURL: string) {
  const models = { m: { tool_call: true, limit: { context: 128_000, output: 4096 } } };
  const options = { baseURL, apiKey: 'dummy' };
  return {
    ...{ model: 'mock/m', small_model: 'mock/m', enabled_providers: ['mock'] },
    ...{ autoupdate: false, share: 'disabled' },
    provider: { mock: { npm: '@ai-sdk/openai-compatible', options, models } },
  };
}

/** A whole environment in which opencode has `reply` for its model, and reaches only loopback. */
export async function scriptedOpencode(home: string, reply) {
  const seen = [];
  const endpoint = await startEndpoint((body) => {
    if (body.messages[0].content.includes('title generator')) return 'A title';
    seen.push(conversationOf(body));
    return reply(seen.at(-1));
  });
  onTestFinished(() => endpoint.close());
  const config = path.join(home, 'opencode.json');
  await writeFile(config, JSON.stringify(configOf(endpoint.baseUrl)));
  const env = {
    ...loopbackOnly(home, endpoint.baseUrl),
    OPENCODE_CONFIG: config,
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
  };
  return { env, seen };
}
