import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slugify, specPathCandidates } from '../../../src/storage/slugify';

test.each([
  ['Add rate limiting to the API!', 'add-rate-limiting-to-the-api'],
  ["Größe d'été, Łódź", 'grosse-dete-lodz'],
  ['../../notes', 'notes'],
  ['Autoresearch: autoresearch loop', 'loop'],
])('%s', (title, slug) => {
  expect(slugify(title)).toBe(slug);
});

test('titles in other scripts get names of their own', () => {
  expect(slugify('속도 제한')).toBe(slugify('속도 제한'.normalize('NFD')));
  expect(slugify('API 속도 제한')).not.toBe(slugify('API 문서'));
});

test('any title gives a short, plain name', () => {
  const part = fc.oneof(fc.string({ unit: 'binary' }), fc.lorem(), fc.constant('autoresearch'));
  const property = fc.property(fc.array(part), (parts) => {
    expect(slugify(parts.join(' '))).toMatch(/^(?!autoresearch-)(?=.{1,48}$)[a-z\d]+(-[a-z\d]+)*$/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('numbers the candidates', () => {
  const [first, second] = specPathCandidates('A b');
  expect(first).toBe('.omc/specs/deep-interview-a-b.md');
  expect(second).toBe('.omc/specs/deep-interview-a-b-2.md');
});
