import { stripVTControlCharacters } from 'node:util';

const HEAD_BYTES = 2048;
const TAIL_BYTES = 6144;
/** More is kept than is shown, since colour codes can be most of it. */
const KEPT_LENGTH = 32_768;

/** The start and the end of what a program printed, in bounded memory. */
export class OutputBuffer {
  private head = '';
  private tail = '';
  private isCut = false;

  add(chunk: string): void {
    const room = KEPT_LENGTH - this.head.length;
    this.head += chunk.slice(0, room);
    this.tail += chunk.slice(room);
    if (this.tail.length <= 2 * KEPT_LENGTH) return;
    this.tail = this.tail.slice(-KEPT_LENGTH);
    this.isCut = true;
  }

  text(): string {
    const parts = this.isCut ? [this.head, this.tail] : [this.head + this.tail];
    const bytes = Buffer.from(parts.map(stripControlCodes).join('\n…\n'));
    if (bytes.length <= HEAD_BYTES + TAIL_BYTES) return bytes.toString();
    // A cut through a character decodes as replacement characters.
    const head = bytes.toString('utf8', 0, HEAD_BYTES).replace(/\uFFFD$/, '');
    const tail = bytes.toString('utf8', bytes.length - TAIL_BYTES).replace(/^\uFFFD+/, '');
    return `${head}\n[… output left out …]\n${tail}`;
  }
}

/** Without colour codes, or anything else that a terminal would obey. */
export function stripControlCodes(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '');
}
