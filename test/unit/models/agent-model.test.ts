import { existsSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import * as z from 'zod';
import { createAgentSource } from '../../../src/models/agent-model';
import { askStructured } from '../../../src/models/structured-reply';
import type { Turn } from '../../support/acp-agent-script';
import { patient, scratch } from '../agents/scratch';

const sourceOf = ({ command, env }, options = {}) =>
  createAgentSource({ label: 'Scripted', command, env, ...options });

const ask = (source, options = {}) =>
  askStructured(source.model, {
    name: 'answer',
    schema: z.object({ colour: z.string() }),
    messages: [{ role: 'user', content: 'Which colour?' }],
    signal: patient.signal,
    ...options,
  });

it('answers and repairs, each time in a new empty folder that is then removed', async () => {
  const agent = await scratch(
    { steps: [{ write: { note: '' } }, { say: 'Red' }] },
    { steps: [{ say: '{"colour":"red"' }, { say: '}' }] },
  );
  const [onPartial, onUsage] = [vi.fn(), vi.fn()];
  expect(await ask(sourceOf(agent), { onPartial, onUsage })).toEqual({ colour: 'red' });
  expect(onPartial).toHaveBeenCalledTimes(2);
  expect(onUsage).toHaveBeenCalledTimes(2);
  const [first, second] = await agent.prompts();
  expect(first).toMatch(/<user>\nWhich colour\?\n<\/user>[^]*"properties":\{"colour"/);
  expect(second).toContain('<assistant>\nRed\n</assistant>');
  const starts = await agent.log('start');
  expect(starts.map(({ files }) => files)).toEqual([[], []]);
  expect(starts.filter(({ cwd }) => existsSync(cwd))).toEqual([]);
});

it('refuses permissions, files and terminals', async () => {
  const agent = await scratch({
    steps: [
      { ask: { title: 'ls' } },
      { call: { method: 'fs/read_text_file', params: { path: 'a' } } },
      { call: { method: 'terminal/create', params: { command: 'true' } } },
      { say: '{"colour":"red"}' },
    ],
  });
  await ask(sourceOf(agent));
  expect(JSON.stringify(await agent.log('initialize'))).not.toContain('true');
  expect(await agent.log('permission')).toMatchObject([{ answer: 'reject_once' }]);
  expect((await agent.log('call')).map(({ error }) => error.code)).toEqual([-32601, -32601]);
});

it.each<[Turn, object]>([
  [{ steps: [{ say: ' ' }] }, { message: expect.stringContaining('without a reply') }],
  [{ stopReason: 'refusal' }, { name: 'ModelFailure', kind: 'refusal' }],
  [{ stopReason: 'max_tokens' }, { name: 'ModelFailure', kind: 'truncated' }],
  [{ needsLogin: true }, { name: 'AgentFailure', kind: 'needs-login' }],
])('fails for %j, and still removes the folder', async (turn, failure) => {
  const agent = await scratch(turn);
  await expect(ask(sourceOf(agent))).rejects.toMatchObject(failure);
  expect((await agent.log('start')).map(({ cwd }) => existsSync(cwd))).toEqual([false]);
});

it.each([
  ['Error: 400 No such model', 1],
  ['Info: Disabled tools: bashError: 401 {"message":"Bad key"}', 1],
  ['Warning: Unknown model.\n\n{"error":{"code":400,"message":"No such model"}}', 1],
  ['You have hit your usage limit.', 2],
])('quotes the reply %j after %i calls', async (say, calls) => {
  const agent = await scratch({ steps: [{ say }] });
  await expect(ask(sourceOf(agent))).rejects.toThrow(`It said: “${say.replace(/\s+/g, ' ')}”`);
  expect(await agent.prompts()).toHaveLength(calls);
});

it('hides a secret variable in a quoted error, and changes no word of a reply', async () => {
  const agent = await scratch(
    { steps: [{ say: '{"colour":"standard red"}' }] },
    { steps: [{ say: 'Error: 401 key-12345678' }] },
  );
  const env = { ...agent.env, KEYBOARD_LAYOUT: 'standard', MY_KEY: 'key-12345678' };
  expect(await ask(sourceOf(agent, { env }))).toEqual({ colour: 'standard red' });
  await expect(ask(sourceOf(agent, { env }))).rejects.toThrow('Error: 401 [MY_KEY]');
});

it('turns Codex’s tools off, and keeps the rest of the user’s own configuration', async () => {
  const agent = await scratch({ logEnv: ['CODEX_CONFIG'], steps: [{ say: '{"colour":"red"}' }] });
  const own = { model: 'mine', features: { shell_tool: true, other: true } };
  await ask(sourceOf(agent, { env: { ...agent.env, CODEX_CONFIG: JSON.stringify(own) } }));
  const [{ env }] = await agent.log('start');
  expect(JSON.parse(env.CODEX_CONFIG)).toMatchObject({
    model: 'mine',
    features: { shell_tool: false, other: true },
  });
});

it('stops an agent whose reply passes the limit', async () => {
  const { model } = sourceOf(await scratch({ steps: [{ fault: 'endless-text' }] }));
  const request = { messages: [], format: { name: 'any', schema: {} }, signal: patient.signal };
  await expect(model.chat(request)).rejects.toMatchObject({ kind: 'reply-too-large' });
});

it('reports a silent agent as a stalled model', async () => {
  const source = sourceOf(await scratch({ steps: [{ fault: 'hang' }] }), { idleTimeoutMs: 300 });
  await expect(ask(source)).rejects.toMatchObject({ name: 'ModelFailure', kind: 'stalled' });
});

it('has no scoring model but itself', async () => {
  const source = sourceOf(await scratch());
  expect(await source.find('scripted')).toBe(source.model);
  expect(await source.find('opus')).toBeUndefined();
});
