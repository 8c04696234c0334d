import { mkdir, readdir, symlink } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { specDigest } from '../../../src/specs/spec-digest';
import { FORMAT_IDS } from '../../../src/specs/exports/format-registry';
import {
  filesToOverwrite,
  listExportFormats,
  planExport,
  writeExport,
} from '../../../src/workflows/export-spec';
import { importSeed, loadSpec } from '../../../src/workflows/load-spec';
import { scratchProject } from '../../support/project';
import { SAMPLE_SPECS } from '../../support/specs';
import { runJson } from '../../support/terminal';

const SPEC = `${SAMPLE_SPECS.brownfield}\n## Open Questions\n\n- **D13** Who approves it?\n`;
const withSpec = (files = {}) => scratchProject({ files: { 'spec.md': SPEC, ...files } });
const pathsOf = ({ files }) => files.map((file) => file.path);

test.each(FORMAT_IDS)('%s keeps labels, non-goals and open questions', async (format) => {
  const { project, folder } = await withSpec();
  const { files, notes } = await planExport(project, 'spec.md', format);
  const text = files.map((file) => file.text).join('\n');
  for (const kept of [
    'the error is logged. (assumed)',
    '100 and 5 when unset. (assumed)',
    'the existing tests still pass. (proposed)',
    'no call gets 429. (partly proposed)',
    'Adding Redis for rate limiting.',
    'Who approves it?',
  ]) {
    expect(text).toContain(kept);
  }
  expect(notes[0]).toContain('1 open question');
  expect(await readdir(folder)).toEqual(['spec.md']);
});

test.each(Object.keys(SAMPLE_SPECS))('the %s spec survives a seed and an import', async (name) => {
  const { project } = await withSpec({ 'spec.md': SAMPLE_SPECS[name] });
  const [seed] = await writeExport(project, await planExport(project, 'spec.md', 'ouroboros'));
  const { spec } = await loadSpec(project, 'spec.md');
  const back = (await loadSpec(project, await importSeed(project, seed))).spec;
  const isLabelled = ({ note }) => /assumed|delegated|proposed/.test(note);
  expect(specDigest(back)).toBe(specDigest(spec));
  expect(back.criteria.map(isLabelled)).toEqual(spec.criteria.map(isLabelled));
  expect(back).toMatchObject({ title: spec.title, entities: spec.entities });
});

test('the format in use comes first', async () => {
  const { project } = await withSpec({ '.kiro/steering/a.md': '' });
  const formats = await listExportFormats(project);
  expect(formats[0]).toEqual({ id: 'kiro', label: 'Kiro layout', isUsed: true });
  expect(formats.filter(({ isUsed }) => !isUsed)).toHaveLength(4);
});

test('a Spec Kit feature takes the next number, and keeps it', async () => {
  const { project, read } = await withSpec({ 'specs/009-a/x': '', 'specs/20260102-0304-b/x': '' });
  const written = await writeExport(project, await planExport(project, 'spec.md', 'spec-kit'));
  const feature = 'specs/010-rate-limiting-for-orders-api';
  expect(written).toEqual([`${feature}/spec.md`, '.specify/feature.json']);
  expect(JSON.parse(await read(written[1]))).toEqual({ feature_directory: feature });
  expect(pathsOf(await planExport(project, 'spec.md', 'spec-kit'))).toEqual(written);
});

test('a file that changed since the plan stops every write', async () => {
  const { project, write, read } = await withSpec();
  const plan = await planExport(project, 'spec.md', 'spec-kit');
  await write('.specify/feature.json', 'mine');
  await expect(writeExport(project, plan)).rejects.toThrow('changed after');
  expect(await read('.specify/feature.json')).toBe('mine');
  await expect(read(plan.files[0].path)).rejects.toThrow('ENOENT');
});

test('nothing is written outside the project, or through a linked file', async () => {
  const { project, folder, home } = await withSpec();
  const plan = await planExport(project, 'spec.md', 'kiro');
  await symlink(home, path.join(folder, '.kiro'));
  await expect(writeExport(project, plan)).rejects.toThrow('through a link');
  const files = [{ path: '../home/a', text: '', existing: undefined }];
  await expect(writeExport(project, { files, notes: [] })).rejects.toThrow('outside the project');
  expect(await readdir(home)).toEqual([]);
  await mkdir(path.join(folder, '.omc'));
  await symlink('../AGENTS.md', path.join(folder, '.omc/prd.json'));
  await expect(planExport(project, 'spec.md', 'ralph-prd')).rejects.toThrow('is a link');
});

test('the terminal replaces a file only when told to', async () => {
  const place = await withSpec({ '.omc/prd.json': 'mine' });
  const exporting = (input, ...flags) =>
    runJson(place, ['export', 'spec.md', '--to', 'ralph-prd', ...flags], input);
  for (const input of ['', '{"action":"keep"}\n']) {
    const { messages, code } = await exporting(input);
    expect([code, ...messages]).toMatchObject([0, { type: 'prompt' }, { files: [] }]);
  }
  expect((await exporting('', '--dry-run')).messages[0].contents[0]).toContain('US-001');
  expect(await place.read('.omc/prd.json')).toBe('mine');

  await exporting('{"action":"overwrite"}\n');
  expect(JSON.parse(await place.read('.omc/prd.json')).userStories).toHaveLength(10);
  await place.write('.omc/prd.json', 'mine');
  expect((await exporting('', '--force')).messages).toMatchObject([{ files: ['.omc/prd.json'] }]);
  expect((await runJson(place, ['export', 'spec.md'])).code).toBe(2);
});

test('unsaved changes count as what would be replaced, even where the saved file is the same', async () => {
  const { project, read, write } = await withSpec();
  const [file] = await writeExport(project, await planExport(project, 'spec.md', 'kiro'));
  const exported = await read(file);
  let unsaved = 'My edit';
  const editor = {
    unsavedText: () => unsaved,
    async saveDocument() {
      await write(file, unsaved);
      unsaved = undefined;
    },
  };
  const plan = await planExport(project, 'spec.md', 'kiro', editor);
  expect(filesToOverwrite(plan)).toMatchObject([{ path: file, isUnsaved: true }]);
  unsaved = 'A later edit';
  await expect(writeExport(project, plan, editor)).rejects.toMatchObject({ code: 'out-of-date' });
  unsaved = 'My edit';
  await writeExport(project, plan, editor);
  expect([await read(file), unsaved]).toEqual([exported, undefined]);
});
