import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redactSecrets } from '../../../../src/workspace/secrets/redact-secrets';

const cases = readFileSync(new URL('masked.txt', import.meta.url), 'utf8')
  .split(/^== /m)
  .slice(1)
  .flatMap((section) => {
    const [file, ...lines] = section.trimEnd().split('\n');
    const texts = lines.join('\n').split('\n\n');
    return texts.map((text) => ({ path: file === '-' ? undefined : file, text }));
  });

const unmarked = (text: string) => text.replace(/[«»]/g, '');

test.each(cases)('$path: $text', ({ path, text }) => {
  const expected = text.replace(/«.*?»/g, '[redacted]');
  expect(redactSecrets(unmarked(text), path)).toBe(expected);
  expect(redactSecrets(expected, path)).toBe(expected);
});

test.each(cases.filter(({ text }) => text.includes('«') && !/^\+/m.test(text)))(
  'as added lines with CRLF, $path: $text',
  ({ path, text }) => {
    const added = (lines: string) => lines.replace(/^/gm, '+').replaceAll('\n', '\r\n');
    const secrets = Array.from(text.matchAll(/«(.{9,}?)»/g), ([, secret]) => secret);
    const masked = redactSecrets(added(unmarked(text)), path);
    expect(masked.match(/^\+/gm)).toHaveLength(text.split('\n').length);
    expect(secrets.filter((secret) => masked.includes(secret))).toEqual([]);
  },
);

test('any mix of syntax keeps its lines, and masking again changes nothing', () => {
  const pieces = cases.flatMap(({ text }) => unmarked(text).split(/(?=[\s"'=:(])/));
  const texts = fc.array(fc.constantFrom(...pieces, '\r\n', '\r', '\\'), { maxLength: 30 });
  const paths = fc.constantFrom(undefined, 'a.ts', 'a.yml', 'a.sh');
  fc.assert(
    fc.property(texts, paths, (parts, path) => {
      const text = parts.join('');
      const masked = redactSecrets(text, path);
      expect(masked.match(/[\r\n]/g)).toEqual(text.match(/[\r\n]/g));
      expect(redactSecrets(masked, path)).toBe(masked);
    }),
    { seed: 14, numRuns: 2000 },
  );
});
