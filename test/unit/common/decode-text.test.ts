import { describe, expect, test } from 'vitest';
import { decodeText, decodeTextLossily } from '../../../src/common/decode-text';
import { UNDECODABLE } from '../../support/undecodable';

const TEXT = 'café 한글 🚦 \uFFFD\nsecond line';
const little = (text: string) => Buffer.from(text, 'utf16le');

describe.each([decodeText, decodeTextLossily])('%o', (decode) => {
  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['marked UTF-8', Buffer.from(`\uFEFF${TEXT}`)],
    ['marked UTF-16 LE', little(`\uFEFF${TEXT}`)],
    ['marked UTF-16 BE', little(`\uFEFF${TEXT}`).swap16()],
  ])('reads %s, with a U+FFFD that is really there', (_, bytes) => {
    expect(decode(bytes)).toBe(TEXT);
  });

  test('takes an empty file for text, and one with a zero for binary', () => {
    expect(decode(new Uint8Array())).toBe('');
    expect(decode(Buffer.from('a\0b'))).toEqual({ fault: expect.stringContaining('binary') });
  });
});

test.each(UNDECODABLE)('%s is a fault', (_, bytes, cause) => {
  expect(decodeText(bytes)).toEqual({ fault: expect.stringContaining(cause) });
});

test('lossy decoding loses only the stray byte', () => {
  const bytes = Buffer.concat([Buffer.from('한글 '), Buffer.from([0x92]), Buffer.from(' café')]);
  expect(decodeTextLossily(bytes)).toBe('한글 \uFFFD café');
});
