import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { parse } from 'jsonc-parser';
import { scriptedAgent } from '../support/acp-agent-script';
import { CHECK, RIGHT, SUM_FILES, SUM_SPEC } from '../support/runs';
import { expect, test } from './support/fixture';
import { answerRound, expectScreen } from './support/interview';

const FILE = '.gemini/settings.json';
const MINE = '{\n  // Easy on the eyes\n  "theme": "dark"\n}\n';

test('an agent is connected and disconnected', async ({ editor }) => {
  await editor.open({ sample: true, files: { [FILE]: MINE } });
  const { page, workspace } = editor;
  const row = (text) => page.locator('.quick-input-list .monaco-list-row', { hasText: text });
  const toast = (text) => page.locator('.notification-toast', { hasText: text });
  async function go(verb) {
    await editor.runCommand(`Deep Interview: ${verb} an Agent`);
    await row('Gemini CLI').click();
    await expect(page.locator('.view-line', { hasText: '"mcpServers"' })).toBeVisible();
    await expect(page.getByPlaceholder(`${verb} Gemini CLI with`)).toBeVisible();
    await editor.screenshot(`${verb.toLowerCase()}-agent`);
    await editor.pick(verb);
    await expect(toast(`Gemini CLI is ${verb.toLowerCase()}ed.`)).toBeVisible();
  }

  await go('Connect');
  const entry = parse(await workspace.read(FILE)).mcpServers['deep-interview'];
  const [copy] = entry.args;
  await test.step('the copy of the server is refreshed after an update, and runs', async () => {
    const version = path.join(path.dirname(copy), 'version');
    await Promise.all([writeFile(copy, ''), writeFile(version, '0.0.1')]);
    await editor.reload();
    await expect.poll(() => readFile(version, 'utf8')).not.toBe('0.0.1');
    const client = new Client({ name: 'gemini', version: '1.0.0' });
    const env = { ...entry.env, HOME: editor.home, PATH: '' };
    await client.connect(new StdioClientTransport({ ...entry, env }));
    const { tools } = await client.listTools().finally(() => client.close());
    expect(tools.map(({ name }) => name)).toContain('ask_user');
  });

  await go('Disconnect');
  expect(await workspace.read(FILE)).toBe(MINE);
});

test('a run shows its agent’s call to ask_user in the panel', async ({ editor }) => {
  const questions = [{ text: 'Where does the total go?', options: ['Above', 'Below'] }];
  const steps = [{ askUser: { questions, thenRead: SUM_SPEC } }, { write: { 'sum.js': RIGHT } }];
  const agent = await scriptedAgent(editor.home, [{ steps }]);
  await editor.addProgram('opencode', `#!/bin/sh\nexec ${agent.commandLine}\n`);
  await editor.open({ files: SUM_FILES });
  await editor.runCommand('Run Until It Passes');
  for (const label of ['deep-interview-sum.md', 'opencode', 'Add a command of your own'])
    await editor.pick(label);
  await editor.input(CHECK);
  const widget = editor.page.locator('.quick-input-widget');
  await expect(
    widget.getByRole('checkbox', { name: /sum\.test/, checked: true }).first(),
  ).toBeVisible();
  await widget.getByRole('button', { name: 'OK' }).click();
  await editor.answerDialog('Run');

  const panel = await editor.panel();
  await expectScreen(panel, 'round');
  await editor.screenshot('run-asks');
  await answerRound(panel);
  await expectScreen(panel, 'finished');
  expect(await agent.log('asked')).toMatchObject([
    { result: { answers: [{ answer: 'Above' }] }, read: expect.stringContaining('go? → Above') },
  ]);
});
