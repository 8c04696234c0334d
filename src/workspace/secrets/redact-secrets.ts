import { findSecrets, withoutDiffMarks } from './find-secrets';
import { MASK, type Span } from './tokenise';

/** `path` is the file that the text comes from. Without it, the text is prose or output. */
export type SecretMasker = (text: string, path?: string) => string;

/** Masking a stray quote changes how the rest of its line reads, so the result is read again. */
const MAX_PASSES = 4;

/** A shorter value is masked only where it is a whole word. */
const DISTINCT_LENGTH = 8;

function findValue(text: string, value: string): Span[] {
  const spans: Span[] = [];
  for (
    let start = text.indexOf(value);
    start >= 0;
    start = text.indexOf(value, start + value.length)
  ) {
    const end = start + value.length;
    const isWhole = !/[\p{L}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end));
    if (isWhole || value.length >= DISTINCT_LENGTH) spans.push({ start, end });
  }
  return spans;
}

function mergeOverlaps(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}

/** Each line of a span gets a mask of its own, and keeps its indentation and its diff mark. */
function maskLines(secret: string): string {
  return secret.replace(/[^\r\n]+/g, (line, offset: number) => {
    const kept = offset === 0 ? 0 : withoutDiffMarks(line).search(/\S/);
    return kept < 0 ? line : line.slice(0, kept) + MASK;
  });
}

function maskSpans(text: string, spans: Span[]): string {
  let [masked, done] = ['', 0];
  // A span that touches an earlier mask takes in all of it.
  for (const { start, end } of mergeOverlaps([...spans, ...findValue(text, MASK)])) {
    masked += text.slice(done, start) + maskLines(text.slice(start, end));
    done = end;
  }
  return masked + text.slice(done);
}

/** Masks what stands with a secret's name or has a known shape, and `values` wherever they are. */
export function createSecretMasker(values: readonly string[]): SecretMasker {
  const known = [...new Set(values)].filter((value) => value !== '');
  return (text, path) => {
    let current = text;
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const spans = [
        findSecrets(current, path),
        ...known.map((value) => findValue(current, value)),
      ];
      const masked = maskSpans(current, spans.flat());
      if (masked === current) break;
      current = masked;
    }
    return current;
  };
}

/** For text that belongs to no workspace. Every line keeps its number. */
export const redactSecrets: SecretMasker = createSecretMasker([]);
