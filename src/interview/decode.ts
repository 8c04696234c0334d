const SAMPLE_BYTES = 8192;
const MAX_CONTROL_SHARE = 0.1;
/** Tab, the line and page breaks, and escape. */
const TEXT_CONTROLS = new Set([9, 10, 11, 12, 13, 27]);
const SPACE = 32;

/** The text of a file without its byte-order mark, or undefined when the file is binary. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const wide = markedUtf16(bytes) ?? unmarkedUtf16(bytes);
  const text = wide ? decodeUtf16(bytes, wide) : decodeNarrow(bytes);
  return looksBinary(text) ? undefined : text;
}

type ByteOrder = 'little' | 'big';

function markedUtf16(bytes: Uint8Array): ByteOrder | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big';
  return undefined;
}

/** In UTF-16, every ASCII character has a zero byte, always on the same side. */
function unmarkedUtf16(bytes: Uint8Array): ByteOrder | undefined {
  if (bytes.length % 2 !== 0) return undefined;
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  let first = 0;
  let second = 0;
  for (let index = 0; index < sample.length; index += 2) {
    if (sample[index] === 0) first++;
    if (sample[index + 1] === 0) second++;
  }
  const enough = sample.length / 2 / 10;
  if (second > enough && second > first * 4) return 'little';
  if (first > enough && first > second * 4) return 'big';
  return undefined;
}

/** Swaps the bytes itself, because a runtime without full ICU has no big-endian decoder. */
function decodeUtf16(bytes: Uint8Array, order: ByteOrder): string {
  const little = order === 'little' ? bytes : bytes.map((_, index) => bytes[index ^ 1] ?? 0);
  return new TextDecoder('utf-16le').decode(little);
}

function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return new TextDecoder(marked ? 'utf-8' : 'latin1').decode(bytes);
  }
}

function looksBinary(text: string): boolean {
  if (text.includes('\0')) return true;
  const length = Math.min(text.length, SAMPLE_BYTES);
  let controls = 0;
  for (let index = 0; index < length; index++) {
    const code = text.charCodeAt(index);
    if (code < SPACE && !TEXT_CONTROLS.has(code)) controls++;
  }
  return controls > length * MAX_CONTROL_SHARE;
}
