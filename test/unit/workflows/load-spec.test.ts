import { utimes } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { importSeed, listSpecs, loadSpec } from '../../../src/workflows/load-spec';
import { scratchProject } from '../../support/project';

const SPEC = '## Goal\nCafé\n## Acceptance Criteria\n- a\n';
const FILE = '.omc/specs/a b.md';

test('a spec is loaded by any path, in UTF-8 or marked UTF-16, or through its plan', async () => {
  const { project, folder } = await scratchProject({
    files: {
      [FILE]: Buffer.from(`\uFEFF${SPEC}`, 'utf16le'),
      '.omc/drafts/p.md': `# Plan\r\n\r\n- Spec: \`${FILE}\`\r\n`,
      '../outside.md': SPEC,
    },
  });
  for (const given of [`./${FILE}`, path.join(folder, FILE), '.omc/drafts/p.md']) {
    expect(await loadSpec(project, given)).toMatchObject({ path: FILE, text: SPEC });
  }
  const outside = path.join(folder, '../outside.md');
  expect(await loadSpec(project, '../outside.md')).toMatchObject({ path: outside, text: SPEC });
});

test('what cannot be loaded is named', async () => {
  const { project } = await scratchProject({
    files: {
      'big.md': 'a'.repeat(2 * 1024 * 1024 + 1),
      '.omc/plans/gone.md': '- Spec: `gone.md`',
      '.omc/plans/out.md': '- Spec: `../outside.md`',
      '../outside.md': SPEC,
    },
  });
  await expect(loadSpec(project, 'no.md')).rejects.toThrow('There is no file no.md');
  await expect(loadSpec(project, 'big.md')).rejects.toThrow('the limit is 2 MB');
  await expect(loadSpec(project, '.omc/plans/gone.md')).rejects.toThrow('a plan for gone.md');
  await expect(loadSpec(project, '.omc/plans/out.md')).rejects.toThrow('outside the project');
});

test('specs are listed newest first', async () => {
  const files = { [FILE]: '', '.omc/specs/b.md': '', '.omc/specs/c.txt': '' };
  const { project, folder } = await scratchProject({ files });
  await utimes(path.join(folder, FILE), 1, 1);
  expect(await listSpecs(project)).toEqual(['.omc/specs/b.md', FILE]);
});

test('an imported seed keeps its details, and never replaces a spec', async () => {
  const seed = [
    'goal: Keep tasks\nacceptance_criteria: [It lists]\nexit_conditions: [All pass]',
    'ontology_schema: {name: Task, fields: [{name: due, type: date, description: Last day}]}',
  ].join('\n');
  const { project, write } = await scratchProject({ files: { 's.yaml': seed } });
  const file = await importSeed(project, 's.yaml');
  expect((await loadSpec(project, file)).spec).toMatchObject({
    goal: 'Keep tasks',
    context: [{ text: 'Task.due: Last day' }],
    carried: [{ title: 'Seed Fields', markdown: expect.stringContaining('All pass') }],
    entities: [{ name: 'Task', fields: [{ name: 'due', type: 'date' }] }],
  });
  expect(await importSeed(project, 's.yaml')).toBe(file);
  await write(file, SPEC);
  expect(await importSeed(project, 's.yaml')).toBe('.omc/specs/deep-interview-task-2.md');
  await expect(importSeed(project, file)).rejects.toThrow('not an Ouroboros seed');
});
