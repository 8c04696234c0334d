import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { DECIDED_SPECS, RETRIES } from '../support/decided-specs';
import { expect, test } from './support/fixture';

const OVERRIDE = 'Non-goal: A per-request override';

test('earlier decisions are listed, opened and searched', async ({ editor }) => {
  const { page, workspace } = editor;
  const sidebar = page.locator('.part.sidebar');
  const header = sidebar.getByRole('button', { name: 'Decisions Section' });
  const empty = sidebar.getByText('What your specs decide will be listed here.');
  const position = page.locator('.statusbar').getByText(/^Ln \d+/);
  const results = page.locator('.quick-input-list .monaco-list-row');
  await editor.open({ sample: true });
  await editor.sidebar();

  await test.step('the view starts collapsed, and fills when specs appear', async () => {
    await expect(header).toHaveAttribute('aria-expanded', 'false');
    await header.click();
    await expect(empty).toBeVisible();
    await sidebar.getByRole('button', { name: 'Clarity Section' }).click();
    // They arrive in nested folders at once, which the editor's own watcher does not enter on Linux.
    for (const [file, text] of Object.entries(DECIDED_SPECS))
      await workspace.write(`../${file}`, text);
    await rename(path.join(workspace.folder, '../.omc'), path.join(workspace.folder, '.omc'));
    await expect(editor.treeRow('2026-03-02')).toContainText('Retries');
    await expect(editor.treeRow('unchosen')).toHaveCount(0);
  });

  await test.step('a click opens the spec at the line', async () => {
    await editor.treeRow(OVERRIDE).click();
    await expect(editor.activeTabs()).toHaveText([path.basename(RETRIES)]);
    await expect(position).toContainText('Ln 28,');
    await editor.screenshot('decisions-view');
  });

  await test.step('the title button and the palette search in any language', async () => {
    await header.hover();
    await sidebar.getByRole('button', { name: 'Search Decisions' }).click();
    await expect(results.first()).toBeVisible();
    await page.keyboard.insertText('europe donnees');
    await expect(results).toHaveText([/Les données restent en Europe/]);
    await page.keyboard.press('Escape');
    await editor.runCommand('Search Decisions');
    await expect(results.filter({ hasText: OVERRIDE })).toBeVisible();
    await editor.screenshot('decisions-search');
    await page.keyboard.insertText('제한');
    await expect(results).toHaveText([/분당 100개/]);
    await page.keyboard.press('Enter');
    await expect(editor.activeTabs()).toHaveText(['notes.md']);
    await expect(position).toContainText('Ln 7,');
  });

  await test.step('a superseded decision leaves, and so does a deleted folder', async () => {
    const bullet = `- \`${RETRIES}\`: “${OVERRIDE}” → It is allowed`;
    await workspace.write('.omc/specs/later.md', `# Later\n\n## Supersedes\n\n${bullet}\n`);
    await expect(editor.treeRow(OVERRIDE)).toHaveCount(0);
    await rm(path.join(workspace.folder, '.omc'), { recursive: true });
    await expect(empty).toBeVisible();
  });
});
