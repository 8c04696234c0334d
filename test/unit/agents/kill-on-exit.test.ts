import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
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

const dyingHost = (command, spawns) => `
import { ChildProcess } from 'node:child_process';
import { runCheck } from './src/agents/run-check';
const { spawn } = ChildProcess.prototype;
let count = 0;
ChildProcess.prototype.spawn = function (options) {
  const result = spawn.call(this, options);
  if (++count === ${spawns}) process.kill(process.pid, 'SIGKILL');
  return result;
};
runCheck({ command: ${JSON.stringify(command)}, cwd: '.', signal: new AbortController().signal, deadlineMs: 50000 });`;

it.each([1, 2])('leaves no check when we are killed just after start number %i', async (spawns) => {
  const { folder, cwd, env } = await scratch();
  const name = randomUUID();
  const command = `exec /usr/bin/env -i /bin/sh -c '/bin/sleep 40; : ${name}'`;
  const outfile = path.join(folder, 'host.cjs');
  const stdin = { contents: dyingHost(command, spawns), resolveDir: process.cwd() };
  await build({ stdin, outfile, bundle: true, platform: 'node' });
  const [, signal] = await once(spawn(process.execPath, [outfile], { cwd, env }), 'exit');
  const processes = () => spawnSync('/bin/ps', ['-axww', '-o', 'args=']).stdout.toString();
  expect(signal).toBe('SIGKILL');
  await expect.poll(() => processes().includes(name), { timeout: 20_000 }).toBe(false);
});
