import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** Why bytes are not text. It completes the sentence "The file …". */
export interface DecodingFault {
  fault: string;
}

/** A zero is valid UTF-8, so the decoder lets it through, but no text file holds one. */
const HOLDS_ZEROS: DecodingFault = {
  fault: 'is not text: it is binary, or UTF-16 without a byte-order mark',
};

/**
 * Decodes by the byte-order mark, and as UTF-8 where there is none. One invalid byte is a fault,
 * so the text is safe to write back.
 */
export function decodeText(bytes: Uint8Array): string | DecodingFault {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return unlessBinary(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    const name = encoding.toUpperCase();
    return { fault: `is not valid ${name}: it is in another encoding, is damaged or is not text` };
  }
}

/** Like `decodeText`, but an invalid byte becomes U+FFFD. Search this text; never write it back. */
export function decodeTextLossily(bytes: Uint8Array): string | DecodingFault {
  return unlessBinary(legacyHookDecode(bytes));
}

function unlessBinary(text: string): string | DecodingFault {
  return text.includes('\0') ? HOLDS_ZEROS : text;
}
