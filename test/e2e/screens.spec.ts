import type { Frame } from '@playwright/test';
import { expect, expectAccessible, test, type Editor } from './support/fixture';

const CRITERION = 'A limited client can call again after 60 seconds';
const IDEA = 'Add rate limiting to the API';
const ANSWER = 'The 101st `GET /notes` in a minute returns 429 with <b>Too many</b> | 한국어';

const button = (frame: Frame, name: string) => frame.getByRole('button', { name, exact: true });
const box = (frame: Frame, name: string) => frame.getByRole('textbox', { name, exact: true });
const top = (panel: Frame) => panel.locator('[data-surface="panel"]');
const overflowOf = (frame: Frame) =>
  frame.locator('html').evaluate((page) => page.scrollWidth - page.clientWidth);

/** Checks a screen in three themes, and then with the window so narrow that the panel has 300 px. */
async function inspect(editor: Editor, name: string, panel: Frame, ...others: Frame[]) {
  for (const theme of ['light', 'high-contrast', 'dark'] as const) {
    await editor.setTheme(theme);
    await editor.screenshot(`${name}-${theme}`);
    for (const frame of [panel, ...others]) await expectAccessible(frame);
  }
  const wide = editor.page.viewportSize() ?? { width: 0, height: 0 };
  const spare = (await panel.evaluate(() => window.innerWidth)) - 300;
  await editor.page.setViewportSize({ ...wide, width: wide.width - spare });
  await expect.poll(() => panel.evaluate(() => window.innerWidth)).toBeLessThan(310);
  await editor.screenshot(`${name}-narrow`);
  expect(await overflowOf(panel)).toBe(0);
  await editor.page.setViewportSize(wide);
}

async function answer(panel: Frame, round: number) {
  await expect(top(panel)).toHaveAttribute('data-round', String(round));
  const options = panel.locator('.option');
  if ((await options.count()) > 0) await options.first().click();
  else await box(panel, 'Your answer').fill(ANSWER);
  await button(panel, 'Send').click();
}

test('every screen of an interview is accessible, fits 300 px and keeps what was typed', async ({
  editor,
}) => {
  test.slow();
  await editor.open({ sample: true });
  let sidebar = await editor.sidebar();
  await editor.page.getByRole('button', { name: 'Interviews Section' }).click();
  await button(sidebar, 'Start Deep Interview').click();
  let panel = await editor.panel();

  await test.step('start', async () => {
    await button(panel, 'Start interview').click();
    await expect(panel.getByRole('alert')).toBeVisible();
    await box(panel, 'Your idea').fill(IDEA);
    await expect(panel.getByRole('alert')).toBeHidden();
    await inspect(editor, 'start', panel, sidebar);
    await box(panel, 'Your idea').press('Control+Enter');
  });

  await test.step('a number key picks at once, and clears its pick', async () => {
    await expect(top(panel)).toHaveAttribute('data-round', '1');
    const picked = panel.locator('.option input:checked');
    await expect(picked).toHaveCount(0);
    await editor.page.keyboard.press('1');
    await expect(picked).toHaveCount(1);
    await editor.page.keyboard.press('1');
    await expect(picked).toHaveCount(0);
  });

  await test.step('round', async () => {
    for (const round of [1, 2, 3]) await answer(panel, round);
    await expect(top(panel)).toHaveAttribute('data-round', '4');
    await expect(sidebar.getByText('Decided by you')).toBeVisible();
    await editor.page.keyboard.press('2');
    await editor.page.mouse.move(0, 0);
    // This one is docs/images/interview.png.
    await editor.screenshot('interview');
    await panel.locator('.past summary').last().click();
    await expect(panel.getByRole('table')).toBeVisible();
    await box(panel, 'Your answer').fill(ANSWER);
    await inspect(editor, 'round', panel, sidebar);
  });

  await test.step('stopping keeps a half-typed answer', async () => {
    await button(panel, 'Stop').click();
    await expect(top(panel)).toHaveAttribute('data-screen', 'stopped');
    await inspect(editor, 'stopped', panel);
    await button(panel, 'Resume').click();
    await expect(box(panel, 'Your answer')).toHaveValue(ANSWER);
  });

  await test.step('prompt', async () => {
    await button(panel, 'Finish').click();
    await expect(top(panel)).toHaveAttribute('data-screen', 'prompt');
    await inspect(editor, 'prompt', panel);
    await panel.locator('.actions').getByRole('button').first().click();
  });

  await test.step('review', async () => {
    await expect(top(panel)).toHaveAttribute('data-screen', 'review');
    await button(panel, 'Add criterion').click();
    await expect(panel.getByRole('textbox', { name: /^Criterion/ }).last()).toBeFocused();
    await editor.page.keyboard.insertText(CRITERION);
    await panel.locator('.item summary').first().click();
    await inspect(editor, 'review', panel);
  });

  await test.step('an edit in the review survives a reload', async () => {
    await editor.reload();
    panel = await editor.panel();
    sidebar = await editor.sidebar();
    await expect(panel.getByRole('textbox', { name: /^Criterion/ }).last()).toHaveValue(CRITERION);
    await button(panel, 'Confirm and write the spec').click();
  });

  await test.step('done', async () => {
    await expect(top(panel)).toHaveAttribute('data-screen', 'done');
    const [spec] = await editor.workspace.list('.omc/specs');
    expect(await editor.workspace.read(spec)).toContain(CRITERION);
    const specTab = editor.page.getByRole('tab', { name: /^deep-interview-.*\.md/ });
    await specTab.click({ button: 'middle' });
    await expect(editor.page.locator('.editor-group-container')).toHaveCount(1);
    await expect.poll(() => panel.evaluate(() => window.innerWidth)).toBeGreaterThan(900);
    await inspect(editor, 'done', panel, sidebar);
  });
});
