import { boundLiterals } from './bound-literals';
import { claimAt } from './find-claim';
import { dialectOf, type Dialect } from './dialects';
import { findKnownShapes } from './known-shapes';
import {
  argumentLiterals,
  CALL_HINT,
  columnLiterals,
  insertedLiterals,
} from './positional-literals';
import { recordLiterals } from './record-literals';
import { NAME_HINT } from './secret-names';
import { tokenise, type Span, type Token } from './tokenise';

/** A notebook's cell holds code, whose string holds JSON, whose string holds a URL. */
const MAX_NESTING = 4;

/** One file's part of a unified diff. */
const DIFF_OF_FILE = /^\+\+\+ (\S+).*\r?\n(?:[ +@\\].*\r?\n|-(?!-- ).*\r?\n)*/gm;

/** A space takes the place of a diff's `+` or `-`, so that its lines read as the file's do. */
export function withoutDiffMarks(text: string): string {
  return text.replace(/^(?:\+|-(?!-))/gm, ' ');
}

const hasHint = (text: string): boolean => NAME_HINT.test(text) || CALL_HINT.test(text);

const shifted = (spans: Span[], by: number): Span[] =>
  spans.map(({ start, end }) => ({ start: start + by, end: end + by }));

/** Looks inside a string or a comment, with its escapes undone. */
function findInside(token: Token, depth: number): Span[] {
  if (depth === MAX_NESTING || token.text.length < 5 || !hasHint(token.text)) return [];
  const offsets: number[] = [];
  let content = '';
  for (const { 0: piece, index } of token.text.matchAll(/\\["'\\nrt]|[^]/g)) {
    offsets.push(token.textStart + index);
    content += piece.length === 1 ? piece : (ESCAPES[piece] ?? piece.charAt(1));
  }
  const offsetOf = (index: number): number => offsets[index] ?? token.textStart + token.text.length;
  const spans = findNamed(content, 'text', depth + 1);
  return spans.map(({ start, end }) => ({ start: offsetOf(start), end: offsetOf(end) }));
}

const ESCAPES: Record<string, string> = { '\\n': '\n', '\\r': '\r', '\\t': '\t' };

/** Finds each secret's name, and asks which literals stand with it. */
function findNamed(text: string, dialect: Dialect, depth = 0): Span[] {
  if (!hasHint(text)) return [];
  const source = tokenise(text, dialect);
  const found = [columnLiterals(source), ...source.comments.map((each) => findInside(each, depth))];
  const isSecret = new Uint8Array(text.length);
  for (const [at, token] of source.tokens.entries()) {
    if (token.kind === 'mark' || isSecret[token.textStart] === 1) continue;
    const claim = claimAt(source, at);
    const spans = [
      claim ? [...boundLiterals(source, at, claim), ...recordLiterals(source, at, claim)] : [],
      token.kind === 'string' ? findInside(token, depth) : argumentLiterals(source, at),
      insertedLiterals(source, at),
    ].flat();
    for (const { start, end } of spans) isSecret.fill(1, start, end);
    if (spans.length > 0) found.push(spans);
  }
  return found.flat();
}

/** Where the secrets are, in no order. Each file of a diff is read as its own kind of file. */
export function findSecrets(text: string, path?: string): Span[] {
  const plain = withoutDiffMarks(text);
  const part = (start: number, end: number, file?: string): Span[] =>
    shifted(findNamed(plain.slice(start, end), dialectOf(file)), start);
  const found = [findKnownShapes(text)];
  let done = 0;
  for (const { 0: diff, 1: file, index } of text.matchAll(DIFF_OF_FILE)) {
    found.push(part(done, index, path), part(index, index + diff.length, file));
    done = index + diff.length;
  }
  return [...found, part(done, text.length, path)].flat();
}
