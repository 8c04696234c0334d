import { rm } from 'node:fs/promises';
import path from 'node:path';
import { fault } from '../support/endpoint';
import { expect, expectAccessible, test } from './support/fixture';
import {
  answerRound,
  box,
  button,
  endpointSettings,
  expectRound,
  expectScreen,
  openStart,
} from './support/interview';

const FILE = 'src/routes/orders.js';
const COMMENT = '// TODO: paginate this, some partners have thousands of orders';
const CRITERION = 'With 120 orders, the third page returns 20 orders and no cursor';
const CLARIFY = 'Clarify this TODO';

test('a TODO becomes a spec, and links to it after its line has moved', async ({
  editor,
  serve,
}) => {
  const { page, workspace } = editor;
  const lenses = page.locator('.codelens-decoration a');
  const openSpec = lenses.filter({ hasText: 'Open spec' });
  await editor.open({ sample: true, settings: { 'files.autoSave': 'off' } });
  await editor.openFile(FILE);
  await expect(lenses).toHaveText([CLARIFY, CLARIFY]);
  await editor.screenshot('todo-lens');
  await lenses.first().click();
  const panel = await editor.panel();
  const send = async (text: string) => {
    await box(panel, 'Your answer').fill(text);
    await button(panel, 'Send').click();
  };

  await test.step('the quick round opens beside the code, with a mode and no scores', async () => {
    await expectRound(panel, 1);
    await expect(editor.activeTabs()).toHaveText(['orders.js', /paginate/i]);
    await expect(panel.locator('main')).not.toContainText(/ambiguity|threshold/i);
    await button(panel, 'bug').click();
    await expect(panel.getByRole('region', { name: 'Rough draft' })).toContainText('Symptom');
    await button(panel, 'feature').click();
    await expect(button(panel, 'feature')).toHaveAttribute('aria-pressed', 'true');
    await send('GET /orders returns 50 orders a page, with a cursor for the next page');
    await expectRound(panel, 2);
    await answerRound(panel);
    await expectRound(panel, 3);
  });

  await test.step('a wish gets a note, and the rough draft is on offer', async () => {
    await send('It should be fast');
    await expect(panel.getByRole('note')).toBeVisible();
    await expect(button(panel, 'File the rough draft')).toBeVisible();
    await editor.screenshot('todo-round');
    await expectAccessible(panel);
  });

  await test.step('the answers give a spec', async () => {
    await send(CRITERION);
    await expectScreen(panel, 'done');
    await expect(panel.getByRole('heading', { name: /Checklist complete/ })).toBeVisible();
    await expect(editor.activeTabs()).toHaveText([/^deep-interview-/, /paginate/i]);
  });
  const [spec] = await workspace.list('.omc/specs');
  expect(await workspace.read(spec)).toContain(`${CRITERION} (asked: “Give one`);
  const original = await workspace.read(FILE);

  await test.step('a comment that is gone is reported, and its citation is stale', async () => {
    await editor.openFile(FILE);
    await workspace.write(FILE, original.replace(COMMENT, ''));
    await expect(panel.locator('p[role=status]')).toContainText('The comment is gone');
    await expect(panel.getByText('(1 stale)')).toBeVisible();
    await workspace.write(FILE, original);
    await expect(panel.locator('p[role=status]')).toContainText(`${FILE}:7`);
    await expect(panel.getByText('(1 stale)')).toBeHidden();
  });

  await test.step('the link follows the line, outlasts its spec, and can be undone', async () => {
    await editor.insertLine(1, '/* Orders */');
    await expect(panel.locator('p[role=status]')).toContainText(`${FILE}:8`);
    await editor.screenshot('todo-done');
    await expectAccessible(panel);
    await button(panel, 'Link the comment').click();
    await expect(openSpec).toBeVisible();
    await expect(page.locator('.view-line', { hasText: 'paginate this' })).toContainText('(spec:');
    expect(await workspace.read(FILE)).toBe(original);
    await openSpec.click();
    await expect(editor.activeTabs().first()).toHaveText(/^deep-interview-/);
    await editor.openFile(FILE);
    await rm(path.join(workspace.folder, spec));
    await expect(panel.getByRole('heading', { name: 'The spec is missing' })).toBeVisible();
    await lenses.filter({ hasText: 'Spec missing' }).click();
    await editor.answerDialog('Write It Again');
    await expect(panel.getByRole('heading', { name: /Checklist complete/ })).toBeVisible();
    await expect(editor.activeTabs().first()).toHaveText(/^deep-interview-/);
    await editor.openFile(FILE);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(lenses).toHaveText([CLARIFY, CLARIFY]);
    await expect(button(panel, 'Link the comment')).toBeVisible();
  });

  await test.step('an unsaved file is saved first, and what a model was sent can be read', async () => {
    const endpoint = await serve(() => fault.stall());
    await editor.setSettings(endpointSettings(endpoint.baseUrl));
    await lenses.last().click();
    await editor.answerDialog('Save and Clarify');
    await expect.poll(() => endpoint.requests.length).toBe(1);
    await button(panel, 'What was sent').click();
    await expect(page.locator('.view-line', { hasText: 'To test-model at' })).toBeVisible();
    await editor.screenshot('todo-sent');
    await editor.openFile(FILE);
    await expect(lenses).toHaveCount(2);
  });

  await test.step('the Interviews view is filtered, and cleared, by keyboard', async () => {
    await editor.runCommand('Filter Interviews');
    await expect(page.locator('.quick-input-title')).toHaveText('Filter Interviews');
    await editor.input('partners PAGINATE');
    await expect(editor.treeRow('Filter: partners PAGINATE')).toContainText('1 of 2');
    await page.keyboard.press('Escape');
    await expect(editor.treeRow('Filter:')).toHaveCount(0);
  });

  await test.step('one setting turns the lens off', async () => {
    await editor.setSettings({ 'deepInterview.todoLens.enabled': false });
    await expect(lenses).toHaveCount(0);
  });
});

test('from the walkthrough to a TODO, whose panel outlasts a preview', async ({ editor }) => {
  const { page } = editor;
  await editor.open({ sample: true });
  await editor.runCommand('Welcome: Open Walkthrough...');
  await editor.pick('Get Started with Deep Interview');
  await expect(page.getByText('Choose who asks', { exact: true })).toBeVisible();
  const media = page.frameLocator('iframe.webview').frameLocator('#active-frame');
  await expect(media.getByRole('heading', { name: 'Who asks the questions' })).toBeVisible();
  await editor.screenshot('walkthrough');
  await openStart(editor);
  await editor.openFile(FILE);
  await page.locator('.codelens-decoration a').first().click();
  await expect(editor.activeTabs()).toHaveText(['orders.js', /paginate/i]);

  await test.step('a file opened from the Explorer leaves the moved panel open', async () => {
    await expectRound(await editor.panel(), 1);
    await editor.treeRow('package.json').click();
    await expect(editor.activeTabs().last()).toHaveText('package.json');
    await page.getByRole('tab', { name: /paginate/i }).click();
  });

  await test.step('a narrow panel folds the checklist', async () => {
    await editor.runCommand('View: Close Editor');
    await page.setViewportSize({ width: 990, height: 800 });
    await page.locator('.codelens-decoration a').last().click();
    const panel = await editor.panel();
    await expectRound(panel, 1);
    await expect(panel.locator('.draft .checklist')).toBeHidden();
    await editor.screenshot('todo-narrow');
    await expectAccessible(panel);
  });
});
