import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInChunks } from '../../../src/specs/parser/chunked-parser';
import {
  nodeLine,
  parseMarkdown,
  parseSpecMarkdown,
} from '../../../src/specs/parser/markdown-blocks';
import { recordedSpec } from '../../support/specs';

const LINES = [
  ...['', '', '', 'text *a', 'b* `c`', '# Head', '---', '===', '```', '    code', '\tcode'],
  ...['- a', '- b', '- [ ] c', '-', '* d', '1. e', '2. f', '  - g', '  h', '   - i', '  ```'],
  ...[
    '> q',
    '> - r',
    '> 2. s',
    '- 2. t',
    '- > u',
    '-     v',
    '>',
    '<details>',
    '</details>',
    '<!--',
    '-->',
    '[x]',
    '[x]: /url',
  ],
  ...['| a | b |\n| - | - |', '| 1 | 2 |\n| 3 | 4 |\n5 | 6', '| 7 |', '| - |'],
];
const texts = fc
  .tuple(fc.array(fc.constantFrom(...LINES), { size: 'medium' }), fc.constantFrom('\n', '\r\n'))
  .map(([lines, eol]) => lines.join('\n').replaceAll('\n', eol));

const QUIRKS: [string, number][] = [
  ['    code\n2. f\n</details>', 3],
  ['-\n\n\tcode\n2. f', 1],
  ['[x]\n\tcode\n\n[x]: /url\n| - |', 1],
];

test('a text read in windows of any size gives the tree of one parse', () => {
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 60 }), (text, window) => {
      expect(parseInChunks(text, window)).toEqual(parseInChunks(text, Infinity));
    }),
    { seed: 1, numRuns: 200, examples: QUIRKS },
  );
});

test.each(['\n', '\r\n'])('the rounds are left out, and what follows keeps its place', (eol) => {
  const text = `${recordedSpec('brownfield')}\n## Notes\n\n- added\n`.replaceAll('\n', eol);
  const all = parseMarkdown(text);
  const fold = all.findIndex(({ type }) => type === 'html');
  expect(parseSpecMarkdown(text)).toEqual([...all.slice(0, fold + 1), ...all.slice(-3)]);
});

test('a line written by hand among the rounds is read', () => {
  const text = recordedSpec('brownfield').replace('### Round 2', 'Mine\n\n$&');
  const line = text.split('\n').indexOf('Mine') + 1;
  expect(parseSpecMarkdown(text).map(nodeLine)).toContain(line);
});

test('a transcript in a code block stays whole', () => {
  const text = `## Goal\n\n~~~\n${recordedSpec('quick')}~~~\n`;
  expect(parseSpecMarkdown(text)).toEqual(parseMarkdown(text));
});
