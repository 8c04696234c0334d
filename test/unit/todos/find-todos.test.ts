import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLinkEdit } from '../../../src/workspace/todos/link-edit';
import { findTodos } from '../../../src/workspace/todos/find-todos';
import { CASES } from './cases';

const SPEC = '.omc/specs/deep-interview-retry.md';
const TS = { path: 'a.ts' };

const brief = ({ line, endLine, tag, text }) =>
  `${line}${endLine > line ? `-${endLine}` : ''} ${tag} ${text}`;
const apply = (text, { offset, insert }) => text.slice(0, offset) + insert + text.slice(offset);

describe.each(CASES)('%s: %j', (path, source, expected) => {
  test.each(['\n', '\r\n'])('is read, and read the same once linked, with %j', (lineBreak) => {
    const text = source.replaceAll('\n', lineBreak);
    const todos = findTodos(text, { path });
    expect(todos.map(brief)).toEqual(expected);
    for (const [index, todo] of todos.entries()) {
      const linked = findTodos(apply(text, createLinkEdit(text, { path }, todo, SPEC)), { path });
      expect(linked.map(brief)).toEqual(expected);
      expect(linked.map(({ spec }) => spec)).toEqual(
        todos.map((_, at) => (at === index ? SPEC : null)),
      );
    }
  });
});

test('the language id wins over the file name', () => {
  expect(findTodos('x # TODO: a', { languageId: 'python', path: 'a.ts' })).toHaveLength(1);
});

test('tags can be set, whatever they contain', () => {
  const text = '// TODO: a\n// C++: b\n// @later c';
  expect(findTodos(text, TS, ['C++', '@LATER', '', '(']).map(brief)).toEqual([
    '2 C++ b',
    '3 LATER c',
  ]);
  expect(findTodos(text, TS, [])).toEqual([]);
});

test('a link follows a TODO that has moved, to the nearest with its text', () => {
  const text = '// TODO: a\n\n\n// TODO: b\n/* TODO: a */';
  const linked = apply(text, createLinkEdit(text, TS, { line: 4, text: 'a' }, SPEC));
  expect(linked).toBe(`// TODO: a\n\n\n// TODO: b\n/* TODO: a (spec: ${SPEC}) */`);
  expect(createLinkEdit(linked, TS, { line: 4, text: 'a' }, SPEC)).toBeUndefined();
  expect(createLinkEdit(text, TS, { line: 1, text: 'gone' }, SPEC)).toBeUndefined();
});

test.each(['.omc/specs/../../a.md', '/etc/a.md', '.omc/specs/a.sh', '.omc/specs/*/a.md'])(
  '%s is no spec',
  (path) => {
    expect(findTodos(`// TODO: a (spec: ${path})`, TS)[0].spec).toBeNull();
    expect(createLinkEdit('// TODO: a', TS, { line: 1, text: 'a' }, path)).toBeUndefined();
  },
);

test('any text gives TODOs in order, each at the lines it names', () => {
  const pieces = CASES.flatMap(([, text]) => text.split(/(?<=\s)|(?=["'`])/));
  const piece = fc.oneof(
    fc.constantFrom(...pieces),
    fc.constantFrom('\r', '\n', '\r\n', '\u2028', '\\', '😀', '// TODO ', '# TODO '),
  );
  const paths = fc.constantFrom(...new Set(CASES.map(([path]) => path)));
  const property = fc.property(paths, fc.array(piece, { size: 'medium' }), (path, parts) => {
    const text = parts.join('');
    const lineAt = (offset) => text.slice(0, offset).split(/\r\n|\r|\n/).length;
    let reached = 0;
    for (const { start, end, line, endLine } of findTodos(text, { path })) {
      expect(reached <= start && start < end && end <= text.length).toBe(true);
      expect([line, endLine]).toEqual([lineAt(start), lineAt(end)]);
      reached = end;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
