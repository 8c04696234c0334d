import { expect, test } from 'vitest';
import { scratchProject } from '../../support/project';
import { run, runJson } from '../../support/terminal';

const good = '## Goal\n\nExport orders.\n\n## Acceptance Criteria\n\n- It gives 3 rows.\n';
const files = { 'good.md': good, 'vague.md': `${good}- It is fast.\n` };

test('lint exits with 0 on a clean spec, and with 1 on findings', async () => {
  const place = await scratchProject({ files });
  expect(await run(place, ['lint', 'good.md'])).toMatchObject({
    code: 0,
    out: 'good.md: 0 findings',
  });
  expect(await runJson(place, ['lint', 'good.md', 'vague.md'])).toMatchObject({
    code: 1,
    messages: [{ path: 'vague.md', line: 8, column: 9, rule: 'vague-word' }],
  });
});

test('a missing file fails without hiding the others', async () => {
  const place = await scratchProject({ files });
  const { messages, code } = await runJson(place, ['lint', 'gone.md', 'vague.md']);
  expect(messages).toMatchObject([
    { type: 'error', message: 'There is no file gone.md. Check its path.' },
    { path: 'vague.md' },
  ]);
  expect(code).toBe(1);
});
