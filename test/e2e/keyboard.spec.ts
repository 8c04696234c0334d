import { REPLIES } from '../support/replies';
import { taskOf } from '../support/scripted-model';
import { bakeryReply } from './support/bakery-model';
import { expect, test } from './support/fixture';
import { box, button, endpointSettings, expectRound, openStart } from './support/interview';
import { expectScreen, reachReview, startInterview } from './support/interview';

test('a grill round is answered by keyboard alone', async ({ editor, serve }) => {
  const { keyboard } = editor.page;
  const endpoint = await serve(bakeryReply);
  await editor.open({ settings: endpointSettings(endpoint.baseUrl) });
  const panel = await openStart(editor);
  const title = (name: string) => panel.getByRole('heading', { level: 4, name });
  await panel.getByRole('radio', { name: /^Grill/ }).check();
  await box(panel, 'Your idea').fill('A screen for the orders of my bakery');
  await keyboard.press('Control+Enter');
  await expect(panel.getByRole('heading', { name: '3 questions' })).toBeFocused();

  await button(panel, "I don't know").press('Enter');
  await keyboard.type('Square');
  await expect(panel.getByText('What you type is a note')).toBeVisible();
  await editor.screenshot('deferred-note');
  await button(panel, 'Answer it now').press('Enter');
  await keyboard.press('Control+Enter');
  await expect(title('Layout')).toBeFocused();
  await keyboard.press('2');
  await keyboard.press('Enter');
  await expect(title('Payment')).toBeFocused();
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(title('Payment'), 'Accept leaves the focus in its question').toBeFocused();
  await expect(button(panel, 'Send')).toBeEnabled();
  await keyboard.press('Enter');

  await expectRound(panel, 2);
  const [state] = await editor.workspace.list('.omc/state/interviews');
  const [{ exchanges }] = JSON.parse(await editor.workspace.read(state)).interview.rounds;
  expect(exchanges.map(({ answer }) => answer.options[0] ?? answer.text)).toEqual([
    'Columns by status',
    'At pickup',
    'Square',
  ]);
});

test('typing is kept from its first digit, over a reload and a closed tab, until it is removed', async ({
  editor,
  serve,
}) => {
  const settled = [{ id: 'D2', as: 'answered', decision: 'There are 2 retries.' }];
  const assessment = { ...REPLIES.assessment, settled };
  const endpoint = await serve((body) => ({ ...REPLIES, assessment })[taskOf(body)]);
  await editor.open({ settings: endpointSettings(endpoint.baseUrl) });
  let panel = await startInterview(editor);
  for (const [index, text] of ['250 requests a minute', '2 retries'].entries()) {
    await expectRound(panel, index + 1);
    await editor.page.keyboard.type(text);
    await expect(box(panel, 'Your answer')).toHaveValue(text);
    await expect(panel.locator('.option input:checked')).toHaveCount(0);
    if (index > 0) break;
    await editor.screenshot('typed-number');
    await box(panel, 'Your answer').fill('');
    await panel.locator('.option').first().click();
    await button(panel, 'Send').click();
  }
  await editor.reload();
  panel = await editor.panel();
  await expect(box(panel, 'Your answer')).toHaveValue('2 retries');

  await button(panel, 'Send').click();
  await expect(panel.locator('[data-round="2"]')).toHaveCount(0);
  await reachReview(panel);
  await box(panel, 'Goal').fill('My own goal');
  await button(panel, 'Stop').click();
  await expectScreen(panel, 'stopped');
  await editor.runCommand('View: Close All Editors');
  await editor.runCommand('Deep Interview: Resume Interview');
  await editor.pick('Rate limits');
  await expect(box(await editor.panel(), 'Goal')).toHaveValue('My own goal');

  await editor.runCommand('Deep Interview: Remove an Interview');
  await editor.pick('Rate limits');
  await editor.page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expectScreen(await editor.panel(), 'start');
  await expect.poll(() => editor.workspace.list('.omc/state/interviews')).toEqual([]);
  await expect(editor.page.getByRole('treeitem', { name: /Rate limits/ })).toHaveCount(0);
});
