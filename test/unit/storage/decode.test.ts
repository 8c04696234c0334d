import { expect, test } from 'vitest';
import { decodeText } from '../../../src/interview/decode';

const TEXT = 'café 한글 🚦\nsecond line';
const little = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['marked UTF-8', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE', little(TEXT)],
  ['marked UTF-16 LE', little(`\uFEFF${TEXT}`)],
  ['UTF-16 BE', little(TEXT).swap16()],
  ['marked UTF-16 BE', little(`\uFEFF${TEXT}`).swap16()],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('falls back to Latin-1, and takes an empty file for text', () => {
  expect(decodeText(Buffer.from('café über', 'latin1'))).toBe('café über');
  expect(decodeText(new Uint8Array())).toBe('');
});

test.each([
  ['a PNG', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['zeros', new Uint8Array(64)],
  ['small 16-bit numbers', Buffer.from('0100020003000400', 'hex')],
])('takes %s for binary', (_, bytes) => {
  expect(decodeText(bytes)).toBeUndefined();
});
