import { scriptedReply } from '../support/scripted-model';
import { expect, expectAccessible, test } from './support/fixture';
import {
  button,
  confirmReview,
  expectScreen,
  goThroughToSpec,
  openStart,
  specBesidePanel,
  submitIdea,
} from './support/interview';

const PROGRAM = '#!/bin/sh\n';

test('the first run offers what is there, and a model can read a checklist’s answers', async ({
  editor,
  serve,
}) => {
  await editor.open({ sample: true });
  let panel = await openStart(editor);
  const offers = () => panel.locator('.offers .way-name');
  await expect(offers()).toHaveText([/^An endpoint/, /^A checklist, no model/]);
  await editor.screenshot('first-run-nothing');

  await test.step('an editor model, an agent, and an agent without its adapter', async () => {
    await editor.addProgram('opencode', PROGRAM);
    await editor.addProgram('codex', PROGRAM);
    await editor.setSettings({ 'testModel.baseUrl': (await serve(scriptedReply)).baseUrl });
    await editor.reload();
    panel = await editor.panel();
    await expect(offers()).toHaveText([
      /^Test Model/,
      /^opencode/,
      /^Codex needs an adapter/,
      /^An endpoint/,
      /^A checklist/,
    ]);
    await editor.screenshot('first-run');
    await expectAccessible(panel);
  });

  await test.step('the checklist claims no more than it knows', async () => {
    await button(panel, 'A checklist, no model').click();
    await expect(offers()).toHaveCount(0);
    await submitIdea(panel);
    await goThroughToSpec(editor, panel);
    await expect(
      panel.getByRole('heading', { name: 'Checklist complete; no model has read it' }),
    ).toBeVisible();
    await expect((await editor.sidebar()).getByText('of the checklist is open')).toBeVisible();
    await editor.screenshot('checklist-done');
  });

  await button(panel, 'Have a model read the answers').click();
  await editor.pick('Test Model');
  await expectScreen(panel, 'round');
  await confirmReview(panel);
  expect((await specBesidePanel(editor, panel)).text).toContain('Built-in interviewer, then');
  await expect(
    panel.getByRole('heading', { name: 'The spec is ready to build from' }),
  ).toBeVisible();
});
