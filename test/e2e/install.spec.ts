import { expect, test } from './support/fixture';

test('the palette offers Start Deep Interview once the .vsix is installed', async ({ editor }) => {
  await editor.open();
  const row = await editor.findCommand('Start Deep Interview');
  await expect(row).toContainText('Deep Interview: Start Deep Interview');
});
