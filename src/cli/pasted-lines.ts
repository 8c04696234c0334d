import type { Interface } from 'node:readline';
import { PassThrough } from 'node:stream';

/** Nobody types two lines this close together. */
const PASTE_GAP_MS = 20;

/** The lines from a keyboard, where lines that were pasted together are one text. */
export function joinPastedLines(reader: Interface): AsyncIterable<string, undefined> {
  const texts = new PassThrough({ objectMode: true });
  const lines: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  const flush = (): void => {
    if (lines.length > 0) texts.write(lines.splice(0).join('\n'));
  };
  reader.on('line', (line) => {
    lines.push(line);
    clearTimeout(timer);
    // A paste whose last line has no line end is not sent until Enter is pressed.
    timer = setTimeout(() => {
      if (reader.line === '') flush();
    }, PASTE_GAP_MS);
  });
  reader.on('close', () => {
    flush();
    texts.end();
  });
  return texts;
}
