import { ProblemError } from './problem-error';

const KB = 1024;
const MB = 1024 * KB;

export const MAX_ITEMS = 500;
export const MAX_LOOK_UPS = 6;

export const MAX_BYTES = {
  idea: 200 * KB,
  answer: 50 * KB,
  reply: 2 * MB,
  state: 20 * MB,
  spec: 2 * MB,
  workspaceFile: MB,
} as const;

export function formatSize(bytes: number): string {
  return bytes >= MB ? `${Math.ceil((bytes / MB) * 10) / 10} MB` : `${Math.ceil(bytes / KB)} KB`;
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** A UTF-16 unit takes three bytes at most, so a short text is not encoded to find out. */
export function exceedsBytes(text: string, maxBytes: number): boolean {
  return text.length * 3 > maxBytes && byteLength(text) > maxBytes;
}

export function checkSize(what: 'idea' | 'answer', text: string): void {
  const bytes = byteLength(text);
  if (bytes <= MAX_BYTES[what]) return;
  throw new ProblemError(
    'too-large',
    `The ${what} is ${formatSize(bytes)}, and the limit is ${formatSize(MAX_BYTES[what])}.`,
    'Shorten it, or put the details in a workspace file and name that file.',
  );
}
