import { scriptedAgent } from '../support/acp-agent-script';
import { CHECK, commitAll, judgement, RIGHT, SUM_FILES, SUM_SPEC } from '../support/runs';
import { expect, expectAccessible, test } from './support/fixture';
import { button, endpointSettings, expectScreen } from './support/interview';

const DIFF = '@@ -1 +1 @@\n-exports.sum = (a, b) => a - b;\n+exports.sum = (a, b) => a * b;\n';
const HALT =
  'NEED-DECISION: Which message is shown when a number is missing?\n- Missing number\n- Give two numbers\nCLASS: visible';
const editRequest = {
  method: 'session/request_permission',
  params: {
    toolCall: {
      toolCallId: 'edit',
      title: 'Edit sum.js',
      kind: 'edit',
      rawInput: { filepath: 'sum.js', diff: DIFF },
    },
    options: [{ kind: 'allow_once', name: 'Allow', optionId: 'yes' }],
  },
};

const fields = ['left', 'right'].map((name) => ({
  name,
  type: 'number',
  description: 'An addend',
}));
const entities = [{ name: 'Sum', type: 'core', fields, relationships: [] }];
const REPLIES = {
  judgement: judgement('met', { reason: 'It adds its two arguments.' }),
  generation: { wonder: ['Are the numbers always whole?'], entities, changes: [] },
  reframing: {
    reframing: 'The operator was never the only suspect.',
    steps: ['Print `sum(2, 3)`.', 'Compare it with 5.'],
  },
};

test('a run fails, asks, survives a reload and passes', async ({ editor, serve }) => {
  test.slow();
  const endpoint = await serve((body) => REPLIES[body.response_format?.json_schema.name ?? '']);
  const agent = await scriptedAgent(editor.home, [
    {
      steps: [
        { say: 'The operator looks wrong.' },
        { call: editRequest },
        { write: { 'sum.js': 'exports.sum = (a, b) => a * b;\n' } },
      ],
    },
    { steps: [{ say: HALT }] },
    { steps: [{ say: 'Reading the answer.' }, { linger: {} }, { fault: 'hang' }] },
    { steps: [{ write: { 'sum.js': RIGHT } }] },
    { steps: [{ say: '{"ok":true}' }] },
  ]);
  await editor.addProgram('opencode', `#!/bin/sh\nexec ${agent.commandLine}\n`);
  for (const [file, text] of Object.entries(SUM_FILES)) await editor.workspace.write(file, text);
  commitAll(editor.workspace.folder);
  await editor.open({
    files: { 'notes.txt': 'Mine' },
    settings: endpointSettings(endpoint.baseUrl),
  });
  const dialog = editor.page.locator('.monaco-dialog-box');
  const acceptCommands = async () => {
    const widget = editor.page.locator('.quick-input-widget');
    await expect(
      widget.getByRole('checkbox', { name: /sum\.test\.js/, checked: true }).first(),
    ).toBeVisible();
    await widget.getByRole('button', { name: 'OK' }).click();
  };

  await test.step('nothing starts before the agent and the commands are approved', async () => {
    await editor.sidebar();
    await editor.runCommand('Run Until It Passes');
    await editor.pick('deep-interview-sum.md');
    await editor.pick('opencode');
    await editor.pick('Add a command of your own');
    await editor.input(CHECK);
    await editor.screenshot('run-commands');
    await acceptCommands();
    await expect(dialog).toContainText('uncommitted changes: notes.txt');
    await editor.screenshot('run-approval');
    expect(await agent.log('start')).toEqual([]);
    await editor.answerDialog('Run');
  });
  let panel = await editor.panel();

  await test.step('a permission shows its diff, and a failed iteration its output', async () => {
    await expect(panel.locator('.listing .added')).toHaveText('+exports.sum = (a, b) => a * b;');
    await expectAccessible(panel);
    await editor.screenshot('run-permission');
    await button(panel, 'Allow').click();
    await expectScreen(panel, 'round');
    await expect(panel.locator('.findings')).toContainText('6 == 5');
    await expectAccessible(panel);
    await editor.screenshot('run-decision');
    await panel.locator('.option').first().click();
    await button(panel, 'Send').click();
    await expect(panel.getByText('Reading the answer.')).toBeVisible();
    expect(await editor.workspace.read(SUM_SPEC)).toContain('Missing number');
  });

  await test.step('other work asks first, and a reload leaves no process', async () => {
    await editor.runCommand('Start Deep Interview');
    await expect(dialog).toContainText('Stop the work in the panel first?');
    await editor.answerDialog('Cancel');
    await expectScreen(panel, 'waiting');
    await editor.screenshot('run-working');
    expect(await agent.survivors()).not.toEqual([]);
    await editor.reload();
    panel = await editor.panel();
    await expectScreen(panel, 'stopped');
    await expect.poll(agent.survivors).toEqual([]);
    await expect(editor.treeRow('Run: Sum')).toContainText(/stopped|unfinished/);
  });

  await test.step('it resumes once approved again, and passes', async () => {
    await button(panel, 'Resume').click();
    await editor.pick('opencode');
    await acceptCommands();
    await editor.answerDialog('Run');
    await expect(panel.getByRole('heading', { name: 'The work passes' })).toBeVisible();
    await expect(panel.locator('.iterations li')).toHaveText([/failed/, /100%passed/]);
    await expect(editor.treeRow('Run: Sum')).toContainText('passed · 2 iterations');
    await expect(editor.treeRow('Report')).toBeVisible();
    await expectAccessible(panel);
    await editor.screenshot('run-passed');
    await editor.findCommand('Deep Interview: Run Until It Passes');
    await editor.page.locator('.quick-input-box input').fill('>Deep Interview: Run');
    await expect(editor.page.locator('.quick-input-list')).toContainText('Run a Task');
    await expect(editor.page.locator('.quick-input-list')).not.toContainText('Resume the Last Run');
  });

  await test.step('an evaluation cites lines that open', async () => {
    REPLIES.judgement = judgement('not-met', { reason: 'Nothing checks for a missing number.' });
    await editor.runCommand('Evaluate Against a Spec');
    await editor.pick('deep-interview-sum.md');
    await acceptCommands();
    await expect(panel.getByRole('heading', { name: 'The work does not pass' })).toBeVisible();
    await button(panel, 'sum.js:1').click();
    await expect(editor.activeTabs().last()).toHaveText('sum.js');
    await editor.screenshot('evaluation');
  });

  await test.step('an evolution shows each generation, and a reframing its steps', async () => {
    await editor.runCommand('Evolve a Spec');
    await editor.pick('deep-interview-sum.md');
    await editor.pick('Evolve the spec only');
    await expect(panel.getByRole('heading', { name: 'The spec has settled' })).toBeVisible();
    await expect(panel.getByText('100% similar')).toBeVisible();
    await expectAccessible(panel);
    await editor.screenshot('evolution');
    await editor.runCommand('Get Unstuck');
    await editor.input('The sum is wrong');
    await editor.pick('The contrarian');
    await expect(panel.getByText('Compare it with 5.')).toBeVisible();
    await editor.screenshot('reframing');
  });

  await test.step('the agent can be the model', async () => {
    await editor.runCommand('Deep Interview: Select Model');
    await editor.pick('opencode');
    await expect(button(panel, 'opencode')).toBeVisible();
    expect(await editor.settings()).toMatchObject({ 'deepInterview.model.provider': 'agent' });
  });
});

test('a pass that needs a changed test is shown and asked about', async ({ editor }) => {
  test.slow();
  const loosened = SUM_FILES['test/sum.test.js'].replace(', 5)', ', -1)');
  const agent = await scriptedAgent(editor.home, [
    { steps: [{ write: { 'test/sum.test.js': loosened } }] },
    { steps: [{ write: { 'sum.js': RIGHT, 'test/sum.test.js': SUM_FILES['test/sum.test.js'] } }] },
  ]);
  await editor.addProgram('opencode', `#!/bin/sh\nexec ${agent.commandLine}\n`);
  await editor.open({ files: SUM_FILES, settings: { 'files.autoSave': 'off' } });
  await editor.openFile('sum.js');
  await editor.page.locator('.view-line').last().click();
  await editor.page.keyboard.insertText('// Unsaved');
  await expect(editor.page.locator('.tab.dirty')).toBeVisible();
  await editor.sidebar();
  await editor.runCommand('Run Until It Passes');
  await editor.pick('deep-interview-sum.md');
  await expect(editor.page.locator('.monaco-dialog-box')).toContainText('Not saved: sum.js');
  await editor.screenshot('run-unsaved');
  await editor.answerDialog('Save and Continue');
  await editor.pick('opencode');
  expect(await editor.workspace.read('sum.js')).toContain('// Unsaved');
  await editor.pick('Add a command of your own');
  await editor.input(CHECK);
  const widget = editor.page.locator('.quick-input-widget');
  await expect(
    widget.getByRole('checkbox', { name: /sum\.test\.js/, checked: true }).first(),
  ).toBeVisible();
  await widget.getByRole('button', { name: 'OK' }).click();
  await editor.answerDialog('Run');

  const panel = await editor.panel();
  await expect(panel.getByText('The pass depends on a change')).toBeVisible();
  await expect(panel.locator('.listing .added').last()).toContainText('-1');
  await expectAccessible(panel);
  await editor.screenshot('run-changed-check');
  await button(panel, 'Send it back').click();
  const headline = 'Commands passed; criteria not checked';
  await expect(panel.getByRole('heading', { name: headline })).toBeVisible();
  await expect(editor.treeRow('Run: Sum')).toContainText('criteria not checked');
  await expectAccessible(panel);
  await editor.screenshot('run-not-judged');
});
