import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import path from 'node:path';

/** The SDK's client, on the built program's server. `call` gives the structured result, or throws the error's text. */
export async function connectMcp({ folder, home }, { name = 'claude-code', env = {} } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [path.resolve('dist/cli.js'), 'mcp'],
    cwd: folder,
    env: { HOME: home, PATH: '', ...env },
  });
  const client = new Client({ name, version: '1.0.0' });
  await client.connect(transport);
  const call = async (tool, args, options = {}) => {
    const result = await client.callTool({ name: tool, arguments: args }, options);
    if (result.isError) throw new Error(result.content[0].text);
    return result.structuredContent;
  };
  const kill = () => process.kill(transport.pid, 'SIGKILL');
  return { client, call, kill, close: () => client.close() };
}
