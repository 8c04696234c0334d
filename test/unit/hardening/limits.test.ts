import { expect, test } from 'vitest';
import { byteLength, MAX_BYTES, MAX_ITEMS } from '../../../src/common/limits';
import { step } from '../../../src/interview/step';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { renderSpec } from '../../../src/specs/renderer/render-spec';
import { statePath } from '../../../src/storage/state-file';
import { loadSpec } from '../../../src/workflows/load-spec';
import { items, line, opened } from '../../support/ledger';
import { SPEC } from '../../support/plans';
import { scratchProject } from '../../support/project';
import { runJson } from '../../support/terminal';
import { sample } from '../storage/sample';

function specAfter(texts) {
  const asked = opened({ items: items(texts.length) }, { style: 'grill' });
  const answers = texts.map((text, index) => ({
    ...{ itemId: `D${index + 1}`, action: 'answer', options: ['A'], text },
  }));
  const { interview } = step(asked, { type: 'answer', round: 1, answers });
  const wording = {
    goal: 'Limit requests.',
    constraints: [],
    nonGoals: [],
    criteria: [line('It works.')],
  };
  return renderSpec({ ...interview, draft: { ...wording, through: 1, criteriaEdited: false } }, '');
}

test('a full ledger reads back from its spec', () => {
  const texts = Array.from({ length: MAX_ITEMS }, (_, index) => `Allow ${index} requests`);
  const { decisions } = parseSpec(specAfter(texts), 'a.md');
  expect(decisions.map(({ text }) => /Allow.*/.exec(text)?.[0])).toEqual(texts);
});

test('fifty of the longest answers give a spec that can be read, and says what it cut', () => {
  const long = Array.from({ length: 50 }, (_, index) => `Rule ${index} `.padEnd(50_000, 'abc'));
  const short = `${'A short answer stays whole. '.repeat(40)}The end.`;
  const text = specAfter([...long, short]);
  expect(byteLength(text)).toBeLessThan(MAX_BYTES.spec);
  expect(text.includes('cut here')).toBe(true);
  expect(text).toContain(short);
  expect(parseSpec(text, 'a.md').constraints).toHaveLength(51);
  expect(specAfter(long.slice(0, 15))).not.toContain('cut here');
});

test('a spec may be 2 MB, and not a byte more', async () => {
  const text = `${SPEC}\n## Notes\n\n`.padEnd(MAX_BYTES.spec, 'a');
  const { project } = await scratchProject({ files: { 'a.md': text, 'b.md': `${text}a` } });
  expect((await loadSpec(project, 'a.md')).spec.criteria).toHaveLength(2);
  await expect(loadSpec(project, 'b.md')).rejects.toThrow('2.1 MB, and the limit is 2 MB');
});

test('a state file may be 20 MB, and a change that passes it leaves the file as it was', async () => {
  const { project, open, read } = await scratchProject();
  await project.store.create(sample());
  const room = MAX_BYTES.state - byteLength(await read(statePath('one')));
  const grow = (bytes) =>
    project.store.update('one', (now) => ({ ...now, idea: now.idea + 'a'.repeat(bytes) }));
  await grow(room);
  await expect(grow(1)).rejects.toThrow('limit of 20 MB');
  expect((await open().store.load('one')).revision).toBe(2);
});

test('a workspace file may be 1 MB, and not a byte more', async () => {
  const text = 'a\n'.repeat(MAX_BYTES.workspaceFile / 2);
  const { project } = await scratchProject({ files: { 'a.js': text, 'b.js': `${text}a` } });
  expect(await project.openWorkspace().read('a.js')).toHaveProperty('lines');
  expect(await project.openWorkspace().read('b.js')).toEqual({ skipped: 'too-large' });
});

test('a file with TODOs may be 2 MB, and not a byte more', async () => {
  const text = '// TODO one\n'.padEnd(2 * 1024 * 1024, 'run();\n');
  const place = await scratchProject({ files: { 'a.js': text, 'b.js': `${text};` } });
  const { messages, err } = await runJson(place, ['todos', 'a.js', 'b.js']);
  expect(messages).toMatchObject([{ path: 'a.js', text: 'one' }]);
  expect(err).toContain('b.js is 2.1 MB, and the limit is 2 MB');
});

test.each([200 * 1024 + 1, 2000 * 1024])(
  'an idea file of %i bytes names the limit',
  async (size) => {
    const place = await scratchProject({ files: { 'idea.txt': 'a'.repeat(size) } });
    const { out, code } = await runJson(place, ['start', '--file', 'idea.txt']);
    expect([code, out]).toEqual([1, expect.stringContaining('the limit is 200 KB')]);
  },
);

test('an idea file loses its colour codes, and any line ending ends a line', async () => {
  const files = { 'idea.txt': '\x1b[32mLimit the API\x1b[0m\r- per key\r\n- per minute' };
  const place = await scratchProject({ files });
  await runJson(place, ['start', '--file', 'idea.txt']);
  const [{ interview }] = (await place.project.store.list()).interviews;
  expect(interview.idea).toBe('Limit the API\n- per key\n- per minute');
});
