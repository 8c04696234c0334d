import { describe, expect, test } from 'vitest';
import { lineText } from '../../../src/specs/format-lines';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { planExport } from '../../../src/workflows/export-spec';
import { importSeed, loadSpec } from '../../../src/workflows/load-spec';
import { scratchProject } from '../../support/project';

const HEAD = '# Orders\n\n## Goal\nImport orders.\n\n## Acceptance Criteria\n';
const read = (body) => parseSpec(HEAD + body, 'a.md');
const texts = (lines) => lines.map(lineText);
const carried = (spec) => spec.carried.map(({ title, markdown }) => `${title} ${markdown}`).join();

describe('a lead-in', () => {
  const GROUPS = ['It must never: Files: a', 'It must never: Network: b'];

  test.each([
    'It must never:\n\n### Files\n- a\n### Network\n- b',
    'It must never:\n\n**Files**\n\n- a\n\n**Network**\n\n- b',
    'It must never\n**Files**\n- a\n**Network**\n- b',
    'It must never:\n\nFiles:\n- a\n\nNetwork:\n- b',
    '**It must never:**\n\n**Files**\n- a\n\n**Network**\n- b',
    '### It must never:\n### Files\n- a\n### Network\n- b',
  ])('governs the groups below it in %j', (body) => {
    expect(texts(read(body).criteria)).toEqual(GROUPS);
  });

  test.each([
    ['- x\nIt must never:\n**Files**\n- a', ['x', 'It must never: Files: a']],
    ['It must never:\n• a\n• b', ['It must never: a', 'It must never: b']],
    ['It must never:\n\ndelete\n\nprint', ['It must never: delete', 'It must never: print']],
    ['It is quiet.\n### Files\n- a', ['It is quiet.', 'Files: a']],
    ['**Must not**\n- a\n\nIt must:\n- b\n- c', ['Must not: a', 'It must: b', 'It must: c']],
    ['### Forbidden\n- a\n\n**Must**\n- b', ['Forbidden: a', 'Must: b']],
    ['**Must not**\n- a\n\nIt must end.', ['Must not: a', 'It must end.']],
    ['It must never:\n\n**Files**\n- a\n\n**May**\n- b', ['It must never: Files: a', 'May: b']],
    ['**Must not**\n- a\n\nOn disk:\n- b', ['Must not: a', 'Must not: On disk: b']],
    ['### Admins\n- a\n\nIt must:\n- b', ['Admins: a', 'Admins: It must: b']],
    ['### If it cannot\n- a\n\nIt must:\n- b', ['If it cannot: a', 'If it cannot: It must: b']],
    ['Out of scope:\n- a\n\nIt must:\n- b', ['It must: b']],
  ])('reaches as far as it should in %j', (body, expected) => {
    expect(texts(read(body).criteria)).toEqual(expected);
  });
});

describe('what is struck out', () => {
  test.each([
    '- <del>gone</del>\n- <s>gone</s>',
    '- **~~gone~~** ~~gone~~',
    '- [ ] AC2 ~~gone~~ _(D1, D2 assumed)_',
    '\n| Id | Input |\n|-|-|\n| ~~AC6~~ | ~~gone~~ |',
  ])('in %j reaches nobody', (body) => {
    const spec = read(`- a\n${body}`);
    expect(texts(spec.criteria)).toEqual(['a']);
    expect(spec.body + carried(spec)).not.toContain('gone');
  });

  test.each([
    '\n| Id | Input | Priority |\n|-|-|-|\n| ~~AC6~~ | ~~b~~ | kept |',
    '- ~~b~~ (dropped, kept)',
    '- ~~b~~\n  - kept',
    '- ~~It must never:~~\n  - [ ] kept',
    '## ~~Constraints~~\n- kept',
    '## <del>Constraints</del>\n- kept',
  ])('in %j is no requirement, and the other words travel', (body) => {
    const spec = read(`- a\n${body}`);
    expect(texts([...spec.criteria, ...spec.constraints])).toEqual(['a']);
    for (const consumed of [spec.body, carried(spec)]) expect(consumed).toContain('kept');
  });

  test.each([
    ['- ~~Retry 3 times~~ (now 5 times)', '~~Retry 3 times~~ (now 5 times)'],
    ['- ~~b~~\n  - [ ] AC9 kept', 'kept'],
    ['~~It is quiet.~~\n\n- kept', 'kept'],
  ])('in %j leaves a criterion', (body, text) => {
    const spec = read(body);
    expect(texts(spec.criteria)).toEqual([text]);
    expect(spec.body).toContain(text);
  });

  test('does not give its id to another criterion', () => {
    expect(read('- a\n- ~~AC1 b~~ (dropped)').criteria).toMatchObject([{ id: 'AC2' }]);
  });

  test('stays struck out through a seed and its import', async () => {
    const line = 'retry ~~3~~ 5 times, not <del>4</del>';
    const first = await scratchProject({ files: { 'a.md': `${HEAD}- ${line}` } });
    const [seed] = (await planExport(first.project, 'a.md', 'ouroboros')).files;
    const { project } = await scratchProject({ files: { 'a.yaml': seed.text } });
    expect((await loadSpec(project, await importSeed(project, 'a.yaml'))).text).toContain(line);
  });
});

test.each([
  'Draws the chart (D3)',
  'Ships in May (proposed, if legal agrees)',
  String.raw`Rejects C:\temp\*.csv, C:\*.tmp and \\host\share\_old`,
  String.raw`Matches \d+\.\d+`,
])('%s is read as written', (text) => {
  expect(texts(read(`- ${text}`).criteria)).toEqual([text]);
});

test('a note in italics is ours, and an escape is an escape', () => {
  expect(read('- a \\* b _(D3)_').criteria).toMatchObject([{ text: 'a * b', note: 'D3' }]);
  expect(texts(read('- a\n## Decisions\n- D3 draws it').decisions)).toEqual(['D3 draws it']);
});

test.each(['Not in this release', 'Not for v1', "Won't do", "What we're not building"])(
  '"%s" heads non-goals',
  (name) => {
    const spec = read(`- a\n### ${name}\n- b`);
    expect([spec.criteria, spec.nonGoals].map(texts)).toEqual([['a'], ['b']]);
  },
);

test.each([
  ['## Rejected ideas', ['a']],
  ['## Future work (v2)', ['a']],
  ['## Option B (rejected)', ['a']],
  ['## Out of scope\n### Sync', ['a']],
  ['## Phase 2', ['a', 'Phase 2: kept']],
  ['## Rejected orders', ['a', 'Rejected orders: kept']],
])('the criteria under %j', (heading, expected) => {
  const spec = read(`- a\n${heading}\n#### Acceptance Criteria\n- kept`);
  expect(texts(spec.criteria)).toEqual(expected);
  expect(spec.body).toContain('kept');
});

test.each([
  ['## Metadata\nEach file has kept tags.', false],
  ['## Metadata\n- Status: Draft\n- Deadline: kept', false],
  ['## Transcript\nThe export must be kept.', false],
  ['## Clarity\nMessages are kept short.', false],
  ['## Metadata\n- Interview ID: 7\n## Transcript\nThe export must be kept.', false],
  ['## Metadata\n- Interview ID: kept', true],
  ['## Transcript\n### Round 1\nkept', true],
  ['## Metadata\n- Rounds: 5\n## Condensed Transcript\n- kept', true],
])('whether %j is record-keeping', (section, isRecord) => {
  const spec = read(`- a\n${section}`);
  for (const consumed of [spec.body, carried(spec)])
    expect(consumed.includes('kept')).toBe(!isRecord);
});

test.each([
  '\n[r]: https://example.com/kept',
  '\n[^1]: kept',
  '[^1]: on weekdays, and\n    kept\n\n    for a year',
  '## Metadata\n- Interview ID: 7\n\n[^1]: kept for a year',
])('the definition in %j travels, and is no requirement', (definition) => {
  const spec = read(`- a[^1]\n${definition}`);
  expect(texts(spec.criteria)).toEqual(['a[^1]']);
  for (const consumed of [spec.body, carried(spec)]) expect(consumed).toContain('kept');
});

test.each([
  ['openspec/changes/remind/specs/loans/spec.md', 'remind'],
  ['loans/spec.md', 'loans'],
  ['spec.md', 'Mail'],
])('an OpenSpec delta alone at %s has the goal %j', (file, goal) => {
  const delta = '## ADDED Requirements\n### Requirement: Mail\nIt SHALL mail.';
  expect(parseSpec(delta, file).goal).toBe(goal);
});

test('Success Metrics are criteria in Spec Kit', () => {
  const spec = parseSpec('# Feature Specification: Loans\n## Success Metrics\n- a', 'a.md');
  expect(texts(spec.criteria)).toEqual(['a']);
});

test('a translated Spec Kit spec is read by its ids', () => {
  const spec = parseSpec(
    '# Ausleihe\n## Funktionen\n- **FR-001**: a\n## Erfolg\n- **SC-001**: b\n## Annahmen\n- c',
    'a.md',
  );
  expect(spec.goal).toBe('Ausleihe');
  expect(texts(spec.criteria)).toEqual(['FR-001: Funktionen: a', 'SC-001: Erfolg: b']);
});
