import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { fault } from '../support/endpoint';
import { choice, plan, PLAN_REPLIES, SPEC } from '../support/plans';
import { scriptedReply } from '../support/scripted-model';
import { expect, expectAccessible, test } from './support/fixture';
import {
  box,
  button,
  endpointSettings,
  expectScreen,
  goThroughToSpec,
  IDEA,
} from './support/interview';

const SPEC_FILE = ".omc/specs/it's a $(share) icon.md";
const OBJECTION = 'No step covers a browser without `navigator.share`.';
const FALLBACK = 'Copy the link where sharing is unavailable';

const step = (title, file, criteria, isNew = false) => ({
  title,
  files: [{ path: file, isNew }],
  criteria,
});
const steps = [
  step('Add the icon to `header()`', 'src/header.js', ['AC1']),
  step('Share the page on a click', 'src/share.js', ['AC2'], true),
];

/** In order, by schema name. The first revision stalls, so that there is something to cancel. */
const script = () => ({
  plan: [
    { read: [{ search: 'header' }, { path: 'package.json' }, { path: '../outside.js' }] },
    plan({ steps }),
    plan({ steps }),
    fault.stall(),
    plan({ steps: [...steps, step(FALLBACK, 'src/share.js', ['AC2'], true)] }),
  ],
  sweep: [{ choices: [choice('Where does the icon go?'), choice('Which side has its tooltip?')] }],
  architect: [PLAN_REPLIES.architect, PLAN_REPLIES.architect],
  critic: [{ verdict: 'revise', objections: [OBJECTION] }, PLAN_REPLIES.critic],
});

const recorder = (log) => `#!${process.execPath}
const call = { args: process.argv.slice(2), cwd: process.cwd() };
require('node:fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(call) + '\\n');
`;

test('from a spec, through a plan, to an agent and an export', async ({ editor, serve }) => {
  test.slow();
  const replies = script();
  const endpoint = await serve((body) =>
    replies[body.response_format?.json_schema.name ?? ''].shift(),
  );
  const log = path.join(editor.home, 'calls.jsonl');
  const calls = async () =>
    (await readFile(log, 'utf8').catch(() => ''))
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  await editor.addProgram('my-agent', recorder(log));
  await editor.open({
    sample: true,
    files: { [SPEC_FILE]: SPEC, 'src/header.js': '', '.kiro/specs/other/requirements.md': '' },
    settings: {
      ...endpointSettings(endpoint.baseUrl),
      'deepInterview.handoff.customCommand': ['my-agent', '--message', '{prompt}'],
      'files.autoSave': 'off',
    },
  });
  const dialog = editor.page.locator('.monaco-dialog-box');
  const firstPick = editor.page.locator('.quick-input-list .monaco-list-row').first();

  await test.step('the title bar plans a spec, once it is saved', async () => {
    await editor.sidebar();
    await editor.treeRow('icon.md').click();
    await expect(editor.activeTabs()).toHaveText(path.basename(SPEC_FILE));
    await editor.insertLine(6, 'Keep it small.');
    await editor.page
      .locator('.editor-actions')
      .getByRole('button', { name: /Plan a Spec/ })
      .click();
    await editor.answerDialog('Save and Continue');
  });
  let panel = await editor.panel();

  await test.step('open choices come as one batch', async () => {
    await expectScreen(panel, 'round');
    expect(JSON.stringify(endpoint.requests[0].body)).toContain('Keep it small.');
    await panel.locator('.option').first().click();
    await button(panel, 'You decide').last().click();
    await expectAccessible(panel);
    await editor.screenshot('plan-questions');
    await button(panel, 'Send').click();
  });

  await test.step('a reload keeps the objections, and calls no model until Resume', async () => {
    await expect(panel.getByText('Asks for changes')).toBeVisible();
    await expect.poll(() => replies.plan.length).toBe(1);
    await panel.getByText(/Read from \d+ files/).click();
    await expect(panel.getByText('outside.js was not read')).toBeVisible();
    await editor.screenshot('plan-revising');
    await button(panel, 'Cancel').click();
    await expectScreen(panel, 'stopped');
    const sent = endpoint.requests.length;
    await editor.reload();
    panel = await editor.panel();
    await expectScreen(panel, 'stopped');
    await expect(panel.getByText('No step covers a browser')).toBeVisible();
    await expectAccessible(panel);
    expect(endpoint.requests).toHaveLength(sent);
    await button(panel, 'Resume').click();
  });

  await test.step('the draft opens beside the approval, and becomes the plan', async () => {
    await expectScreen(panel, 'prompt');
    await expect(editor.activeTabs()).toHaveText([/Share icon/, /^ralplan-/]);
    await expect(editor.treeRow('not approved')).toBeVisible();
    await editor.screenshot('plan-approval');
    expect(await editor.workspace.list('.omc/plans')).toEqual([]);
    await button(panel, 'Approve the plan').click();
    await expectScreen(panel, 'finished');
  });
  const [planFile] = await editor.workspace.list('.omc/plans');
  expect(await editor.workspace.read(planFile)).toContain(FALLBACK);

  await test.step('a missing agent gets advice', async () => {
    await button(panel, 'Autopilot').click();
    await editor.pick('Codex');
    await expect(dialog).toContainText('npm install -g @openai/codex');
    await editor.answerDialog('Cancel');
  });

  await test.step('an agent that fails at once is not handed off to', async () => {
    await editor.addProgram('gemini', '#!/bin/sh\nexit 3\n');
    await button(panel, 'Autopilot').click();
    await editor.pick('Gemini CLI');
    await editor.answerDialog('Launch');
    await expect(panel.getByText('exited with 3 as soon as it started')).toBeVisible();
    await editor.addProgram('gemini', '#!/bin/sh\nexit 0\n');
    await button(panel, 'Autopilot').click();
    await editor.pick('Gemini CLI');
    await editor.answerDialog('Launch');
    await expect(panel.getByText('ended as soon as it started')).toBeVisible();
    await expect(editor.treeRow('handed off')).toBeHidden();
    await editor.screenshot('handoff-failed');
  });

  await test.step('the agent receives exactly the command that was shown', async () => {
    await button(panel, 'Autopilot').click();
    await expect(firstPick).toContainText(/A custom command|Gemini/);
    await editor.screenshot('handoff-targets');
    await editor.pick('A custom command');
    const shown = await dialog.locator('.dialog-message-detail').innerText();
    await editor.screenshot('handoff-command');
    expect(await calls()).toEqual([]);
    await editor.answerDialog('Launch');
    const prompt = shown.slice("my-agent --message '".length, -1).replaceAll("'\\''", "'");
    expect(prompt).toContain(SPEC_FILE);
    expect(prompt).toContain(planFile);
    await expect
      .poll(calls)
      .toEqual([{ args: ['--message', prompt], cwd: editor.workspace.folder }]);
    await expect(panel.getByText('Handed off to a custom command')).toBeVisible();
    await expect(editor.treeRow('handed off')).toBeVisible();
    await expect(panel.getByText('as soon as it started')).toBeHidden();
    await expectAccessible(panel);
    await editor.screenshot('plan-handed-off');
  });

  await test.step('an export offers the workspace’s format, and replaces nothing unasked', async () => {
    const exported = '.kiro/specs/share-icon/requirements.md';
    await editor.workspace.write(exported, 'Mine');
    await button(panel, 'Export…').click();
    await expect(firstPick).toContainText(/Kiro.*used in this workspace/);
    await editor.pick('Kiro');
    await expect(editor.activeTabs().last()).toHaveText(/as it would be/);
    await expect(firstPick).toContainText('Write 1 file');
    await editor.screenshot('export-review');
    await editor.pick('Write 1 file');
    await expect(dialog).toContainText(exported);
    expect(await editor.workspace.read(exported)).toBe('Mine');
    await editor.answerDialog('Replace');
    await expect.poll(() => editor.workspace.read(exported)).toContain('shows a share icon');
  });

  await test.step('a vague task leads to an interview, whose spec goes to the last agent', async () => {
    await editor.setSettings({
      ...endpointSettings((await serve(scriptedReply)).baseUrl),
      'deepInterview.autoExecuteOnComplete': true,
      'deepInterview.defaultExecutionMode': 'ralph',
    });
    await editor.runCommand('Hand Off a Task');
    await editor.input(IDEA);
    await editor.answerDialog('Interview Me First');
    await expect(box(panel, 'Your idea')).toHaveValue(IDEA);
    await button(panel, 'Start interview').click();
    const spec = await goThroughToSpec(editor, panel);
    await expect(button(panel, 'Plan, then autopilot')).toBeVisible();
    await editor.screenshot('done');
    await expect.poll(calls).toHaveLength(2);
    expect((await calls())[1].args[1]).toContain(spec.path);
    await expect(panel.getByText('· ralph ·')).toBeVisible();
    await expectAccessible(panel);
  });
});
