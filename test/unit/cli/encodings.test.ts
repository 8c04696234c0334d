import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { saveClarifications } from '../../../src/workflows/save-clarifications';
import { readCurrentText } from '../../../src/workflows/interviews/spec-file';
import { frontEnd, scratchProject } from '../../support/project';
import { run } from '../../support/terminal';
import { UNDECODABLE } from '../../support/undecodable';

const SPEC = '.omc/specs/a.md';
const SEED = 'seed.yaml';
const ANSWER = { question: 'Where?', answer: 'In the header', date: '2026-01-01' };
const [[, STRAY_BYTE, STRAY_CAUSE]] = UNDECODABLE;

test.each([
  ['start', '--file', SPEC],
  ['lint', SPEC],
  ['export', '--to', 'kiro', SPEC],
  ['handoff', '--agent', 'claude', '--print', SPEC],
  ['plan', SPEC],
  ['run', '--agent-command', 'no-such-agent', SPEC],
  ['evaluate', SPEC],
  ['evolve', '--agent-command', 'no-such-agent', SPEC],
  ['import', SEED],
])('%s refuses a file with a stray byte, and leaves it as it is', async (...args) => {
  const file = args.at(-1);
  const place = await scratchProject({ files: { [file]: STRAY_BYTE } });
  const { err, code } = await run(place, args);
  expect(err).toContain(`${file} ${STRAY_CAUSE}`);
  expect(err).toContain('save it as UTF-8');
  expect(code).toBe(1);
  expect(await readFile(path.join(place.folder, file))).toEqual(STRAY_BYTE);
});

test.each(UNDECODABLE)('no answer is written into a spec that is %s', async (_, bytes, cause) => {
  const { project, folder } = await scratchProject({ files: { [SPEC]: bytes } });
  await expect(saveClarifications(project, SPEC, [ANSWER], () => {})).rejects.toThrow(cause);
  expect(await readFile(path.join(folder, SPEC))).toEqual(bytes);
});

test('unsaved changes do not hide that the file under them does not decode', async () => {
  const { project } = await scratchProject({ files: { [SPEC]: STRAY_BYTE } });
  const editor = frontEnd({ unsavedText: () => '## Goal\n\uFFFD' });
  await expect(readCurrentText(project.files, editor, SPEC)).rejects.toThrow(STRAY_CAUSE);
});

test('a spec that really holds U+FFFD is read and written', async () => {
  const { project, read } = await scratchProject({ files: { [SPEC]: '## Goal\n한글 \uFFFD\n' } });
  await saveClarifications(project, SPEC, [ANSWER], () => {});
  expect(await read(SPEC)).toMatch(/한글 \uFFFD[^]*In the header/);
});
