import { expect, test } from 'vitest';
import { withClarifications } from '../../../src/specs/editing/add-clarifications';
import { parseSpec } from '../../../src/specs/parser/parse-spec';
import { specDigest } from '../../../src/specs/spec-digest';
import { recordedSpec } from '../../support/specs';

const SPEC = recordedSpec('brownfield');
const DATE = '2026-01-02';
const WHERE = { question: 'Where?', answer: 'Top right', isDelegated: false };
const SIZE = { question: '## How *big*?', answer: '16 px\n<b>', isDelegated: true };
const LINE = 'Where? → Top right [gated 2026-01-02]';
const added = (text, ...entries) => withClarifications(text, entries, DATE);
const read = (text) => parseSpec(text, 'a.md').clarifications.map((line) => line.text);

test.each([
  ['LF', (text) => text],
  ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('the section takes its place and no other byte changes, with %s', (_, saved) => {
  const expected = SPEC.replace('## Assumptions', `## Clarifications\n\n- ${LINE}\n\n$&`);
  expect(added(saved(SPEC), WHERE)).toBe(saved(expected));
});

test('entries stay text, are added once, and leave the digest alone', () => {
  const text = added(added(SPEC, WHERE), SIZE, WHERE, SIZE);
  expect(read(text)).toEqual([LINE, '## How *big*? → delegated — 16 px <b> [gated 2026-01-02]']);
  expect(withClarifications(text, [WHERE, SIZE], '2027-01-01')).toBe(text);
  expect(specDigest(parseSpec(text, 'a.md'))).toBe(specDigest(parseSpec(SPEC, 'a.md')));
});

test('two answers to one wording are both kept, and neither is added again', () => {
  const other = { ...WHERE, answer: 'Left' };
  const text = added(SPEC, WHERE, other);
  expect(read(text)).toHaveLength(2);
  expect(added(text, WHERE)).toBe(text);
});

test('a hand-written spec keeps its heading level and bullets', () => {
  const start = '### Goal\nG\n### Criteria\n* a';
  expect(added(start, WHERE)).toBe(`${start}\n\n### Clarifications\n\n- ${LINE}\n`);
  expect(added(`${start}\n### clarifications\n* b\n`, WHERE)).toContain(`* b\n* ${LINE}\n`);
});
