import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { scratch } from './scratch';

const host = (command, ending) => `
import { runAgentTurn } from './src/agents/agent-conversation';
runAgentTurn({
  command: ${JSON.stringify(command)}, cwd: '.', prompt: '', signal: new AbortController().signal,
  deadlineMs: 50000, idleMs: 50000, onActivity() { ${ending} },
});`;

it.each([
  'process.exit(0)',
  'process.kill(process.pid, "SIGINT")',
  'process.kill(process.pid, "SIGKILL")',
])('leaves no process after our own %s', async (ending) => {
  const isDetached = process.platform === 'linux';
  const agent = await scratch({
    isStubborn: true,
    steps: [{ linger: {} }, { linger: { isDetached } }, { say: 'Ready' }, { fault: 'hang' }],
  });
  const outfile = path.join(agent.folder, 'host.cjs');
  const stdin = { contents: host(agent.command, ending), resolveDir: process.cwd() };
  await build({ stdin, outfile, bundle: true, platform: 'node' });
  await once(spawn(process.execPath, [outfile], { cwd: agent.cwd, env: agent.env }), 'exit');
  expect(await agent.log('child')).toHaveLength(2);
  await expect.poll(agent.survivors, { timeout: 20_000 }).toEqual([]);
});
