import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchProject } from '../../support/project';
import { runJson } from '../../support/terminal';

async function todosIn(files, flags = []) {
  const place = await scratchProject();
  for (const [name, bytes] of Object.entries(files))
    writeFileSync(path.join(place.folder, name), bytes);
  return runJson(place, ['todos', ...Object.keys(files), ...flags]);
}

test('stray bytes do not hide a TODO, and binary or huge ones are skipped with a note', async () => {
  const { messages, err, code } = await todosIn({
    'image.js': Buffer.from([0, 0, 1, 2, 3]),
    'bundle.js': `// TODO: no ${'x'.repeat(5_000_000)}`,
    'wide é.py': Buffer.from('\uFEFF\r\n# TODO: café', 'utf16le'),
    'latin.c': Buffer.from('// FIXME: café', 'latin1'),
  });
  expect(messages).toEqual([
    { path: 'wide é.py', line: 2, tag: 'TODO', text: 'café', spec: null },
    { path: 'latin.c', line: 1, tag: 'FIXME', text: 'caf\uFFFD', spec: null },
  ]);
  expect(err).toMatch(/image\.js is not text[^]*bundle\.js is 4\.8 MB, and the limit is 2 MB/);
  expect(code).toBe(0);
});

test('--tags replaces the tags, and a missing file fails without hiding the others', async () => {
  const { messages, err, code } = await todosIn({ 'a.go': '// TODO: no\n// PERF: b' }, [
    'gone.go',
    '--tags',
    'PERF,BUG',
  ]);
  expect(messages).toMatchObject([{ line: 2, tag: 'PERF' }]);
  expect(err).toContain('There is no file gone.go.');
  expect(code).toBe(1);
});
