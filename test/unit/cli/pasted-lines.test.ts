import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { afterEach, expect, test, vi } from 'vitest';
import { joinPastedLines } from '../../../src/cli/pasted-lines';

afterEach(() => void vi.useRealTimers());

test.each([
  [
    ['a\rb\rc\r', '2\r'],
    ['a\nb\nc', '2'],
  ],
  [
    ['a\rb\rc', '\r', '\r'],
    ['a\nb\nc', ''],
  ],
])('%j, with pauses between, is read as %j', async (chunks, expected) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const input = new PassThrough();
  const reader = createInterface({ input, output: new PassThrough(), terminal: true });
  const texts = joinPastedLines(reader);
  for (const chunk of chunks) {
    input.write(chunk);
    await vi.advanceTimersByTimeAsync(500);
  }
  reader.close();
  const read = [];
  for await (const text of texts) read.push(text);
  expect(read).toEqual(expected);
});
