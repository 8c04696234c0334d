import { bakeryReply, ITEMS, LONG_IDEA } from './support/bakery-model';
import { expect, expectAccessible, test } from './support/fixture';
import { box, button, endpointSettings, expectRound, expectScreen } from './support/interview';
import { openStart, specBesidePanel, submitIdea } from './support/interview';

const MARKUP = 'Cash **only**, see [this](command:deepInterview.showLog)';
const MEASURED = 'within 2 seconds';

test('a grill interview, a changed answer and a checked spec', async ({ editor, serve }) => {
  const { page } = editor;
  const endpoint = await serve(bakeryReply);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.open({ settings: endpointSettings(endpoint.baseUrl) });
  let panel = await openStart(editor);
  const card = (name: string) => panel.getByRole('group', { name, exact: true });
  const specText = page.locator('.editor-instance > .monaco-editor .view-lines');
  const goTo = async (text: string) => {
    const { path, text: spec } = await specBesidePanel(editor, panel);
    const lines = spec.split('\n');
    const line = lines.findIndex((each) => each.includes(text));
    expect(line, `${path} has "${text}"`).not.toBe(-1);
    await page.getByRole('tab', { name: /^deep-interview-bakery/ }).click();
    await editor.runCommand('Go to Line/Column');
    await editor.input(`:${line + 1}:${lines[line].indexOf(text) + 2}`);
  };
  const acceptRound = async (round: number) => {
    await expectRound(panel, round);
    await button(panel, 'Accept all').click();
    await button(panel, 'Send').click();
  };

  await test.step('a round is the whole frontier, and is kept half answered', async () => {
    await panel.getByRole('radio', { name: /^Grill/ }).check();
    await editor.screenshot('grill-start');
    await submitIdea(panel, 'A screen for the orders of my bakery');
    await expect(panel.getByText('0 of 3 answered')).toBeVisible();
    await expect(button(panel, 'Send')).toBeDisabled();
    await expect((await editor.sidebar()).getByText('Waits on D2')).toBeVisible();
    await editor.screenshot('grill-round');
    await button(panel, 'Ask one at a time').click();
    await button(panel, 'Ask all at once').click();
    await card('Payment').getByText('When ordering').click();
    await editor.reload();
    panel = await editor.panel();
    await expect(panel.getByText('1 of 3 answered')).toBeVisible();
  });

  await test.step('Show me, and Accept all', async () => {
    await button(panel, 'Show me').click();
    await expect(panel.getByRole('img', { name: /^Wireframe/ })).toHaveCount(3);
    await panel.locator('.sketches').scrollIntoViewIfNeeded();
    await editor.screenshot('sketches');
    await expectAccessible(panel);
    await button(panel, 'Accept all').click();
    await expect(panel.getByText('2 of 3 answered')).toBeVisible();
    await expect(card('Payment').getByRole('radio', { name: 'When ordering' })).toBeChecked();
    await button(panel, "I don't know").click();
    await button(panel, 'Send').click();
    await acceptRound(2);
    await acceptRound(3);
    await button(panel, 'Confirm and write the spec').click();
    await specBesidePanel(editor, panel);
  });

  await test.step('a question for a colleague, and the cold read', async () => {
    await button(panel, 'Copy for a colleague').click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain(ITEMS[2].ask);
    await button(panel, 'Cold read').click();
    await expect(panel.getByText('The cold read found nothing')).toBeVisible();
    await editor.screenshot('grill-done');
    await button(panel, 'Answer: The till').click();
    await expectScreen(panel, 'change');
    await button(panel, 'Cancel').click();
  });

  await test.step('a changed answer reopens what rests on it', async () => {
    const sidebar = await editor.sidebar();
    await button(sidebar, 'Change: Payment').click();
    await expect(panel.locator('.callout.warning li')).toHaveText([/Unpaid orders/, /Telling/]);
    await panel.getByRole('radio', { name: 'At pickup' }).check();
    await box(panel, 'Your answer').fill(MARKUP);
    await editor.screenshot('change');
    await expectAccessible(panel);
    await expectAccessible(sidebar);
    await button(panel, 'Change answer').click();
    await acceptRound(5);
    await acceptRound(6);
    await button(panel, 'Confirm and write the spec').click();
    await specBesidePanel(editor, panel);
  });

  await test.step('the hover has the user’s words as text, and one link', async () => {
    await goTo('D2** Payment');
    await editor.runCommand('Show or Focus Hover');
    const hover = page.locator('.monaco-hover').filter({ visible: true });
    await expect(hover).toContainText(`At pickup — ${MARKUP}`);
    await expect(hover.locator('.rendered-markdown a')).toHaveText(['Change this answer']);
    await editor.screenshot('hover');
    await hover.getByText('Change this answer').click();
    await expect(panel.getByText('Changing D2')).toBeVisible();
    await button(panel, 'Cancel').click();
  });

  await test.step('a finding’s edit is made after Stop and a reload, and can be undone', async () => {
    await editor.setSettings({ 'deepInterview.model.provider': 'builtin' });
    await goTo('fast.');
    await expect(page.locator('.squiggly-info').first()).toBeVisible();
    await editor.runCommand('Quick Fix...');
    await expect(page.locator('.action-widget').first()).toContainText('Ask me about this');
    await page.keyboard.press('Enter');
    await button(panel, 'Stop').click();
    await expectScreen(panel, 'stopped');
    await editor.reload();
    panel = await editor.panel();
    await button(panel, 'Resume').click();
    await box(panel, 'Your answer').fill(MEASURED);
    await editor.screenshot('ask-about');
    await button(panel, 'Send').click();
    await editor.answerDialog('Edit the Spec');
    await expect(specText).toContainText('is fast (within');
    await editor.screenshot('ask-about-done');
    await expect(editor.treeRow('Clarify')).toHaveCount(0);
    await expect(page.locator('.squiggly-info')).toHaveCount(0);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(specText).not.toContainText('(within');
    await expect(page.locator('.squiggly-info')).toHaveCount(1);
    await editor.setSettings({ 'deepInterview.lint.enabled': false });
    await expect(page.locator('.squiggly-info')).toHaveCount(0);
    await editor.runCommand('Check Spec');
    await expect(page.locator('.markers-panel')).toContainText('has no measure');
  });

  await test.step('a round of 500 is paged, and accepted whole', async () => {
    await editor.setSettings(endpointSettings(endpoint.baseUrl));
    panel = await openStart(editor);
    await panel.getByRole('radio', { name: /^Grill/ }).check();
    await submitIdea(panel, LONG_IDEA);
    await button(panel, 'Next page').click();
    await expect(panel.getByText('Questions 11 to 20 of 500')).toBeVisible();
    await page.keyboard.press('2');
    await expect(card('Cake 11').getByRole('radio', { name: '£4' })).toBeChecked();
    await editor.screenshot('long-round');
    await acceptRound(1);
    await expectScreen(panel, 'review');
  });
});
