import type { Dialect } from './dialects';

export const MASK = '[redacted]';

export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  kind: 'word' | 'string' | 'comment' | 'mark';
  /** What stands between the quotes of a string, and otherwise the whole token. */
  text: string;
  textStart: number;
  line: number;
  column: number;
  /** The column of the line's first token. */
  indent: number;
}

export interface Source {
  text: string;
  dialect: Dialect;
  /** Without the comments. */
  tokens: Token[];
  comments: Token[];
}

const quoted = (quote: string, stop = String.raw`\r\n`): string =>
  String.raw`${quote}[^${quote}\\${stop}]*(?:\\[^][^${quote}\\${stop}]*)*${quote}`;

const STRINGS = [
  String.raw`"""[^]*?"""|'''[^]*?'''`,
  String.raw`\\"[^\r\n]*?\\"`,
  quoted('"'),

  String.raw`“[^“”\r\n]*”|‘[^‘’\r\n]*’`,
];
const STRING_PREFIX = String.raw`(?:[bBrRfFuULNE]{1,2}#?|[@$]{1,2}|~c)?`;
/** Not an apostrophe, nor a Rust lifetime. */
const SINGLE_QUOTED = String.raw`(?<![\p{L}\p{N}&])${STRING_PREFIX}${quoted("'")}`;
const WORD = String.raw`[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*`;
const MARK = String.raw`[=!]==?|(?:\|\||\?\?|[:?+])=|=>|->|<-|<\/|\/>|\|\||&&|\?\?|\?:|::|--|\x60{3}|\\\S|\S`;
const HASH_COMMENT = String.raw`(?<!\S)#(?!define|\[|\{).*`;
const CODE_COMMENT = String.raw`${HASH_COMMENT}|(?<!:)\/\/.*|(?<!\S)-- .*|(?<![\w*/])\/\*[^]*?(?:\*\/|$)`;
const HEREDOC = String.raw`<<[<~-]?['"]?(?<tag>[A-Z_]{3,30})['"]?\r?\n[^]*?(?:\k<tag>|$)`;

function lexer(comment: string, moreStrings: string): RegExp {
  const string = `${STRING_PREFIX}(?:${STRINGS.join('|')})|${SINGLE_QUOTED}|${moreStrings}`;
  const kinds = `(?<comment>${comment})|(?<string>${string})|(?<word>\\[redacted\\]|${WORD})`;
  return new RegExp(`${kinds}|${MARK}`, 'gu');
}

const INLINE_CODE = String.raw`\x60[^\x60\r\n]+\x60`;
const LEXERS: Record<Dialect, RegExp> = {
  code: lexer(CODE_COMMENT, `${quoted('`', '')}|${HEREDOC}`),
  data: lexer(HASH_COMMENT, '(?!)'),
  shell: lexer(HASH_COMMENT, '(?!)'),
  text: lexer('(?!)', INLINE_CODE),
};

const OPENING = /^<<[^\n]*\n|^[^"'`“‘\\]*("""(?=[^]{3})|'''(?=[^]{3})|\\"|.)/;

/** The part of a string between its quotes, or of a here-document between its tags. */
function contentOf(string: string, tag: string | undefined): Span {
  const [opening = '', quote] = OPENING.exec(string) ?? [];
  const closing = quote ?? (tag !== undefined && string.endsWith(tag) ? tag : '');
  return { start: opening.length, end: string.length - closing.length };
}

/** Cuts text of any syntax into words, strings, comments and marks. It never fails. */
export function tokenise(text: string, dialect: Dialect): Source {
  const source: Source = { text, dialect, tokens: [], comments: [] };
  const lineEnds = /\r\n?|\n|$/g;
  let [line, lineStart, indent] = [-1, 0, 0];
  let nextLine = 0;
  for (const { 0: whole, index: start, groups = {} } of text.matchAll(LEXERS[dialect])) {
    while (start >= nextLine) {
      [line, lineStart, indent] = [line + 1, nextLine, start - nextLine];
      lineEnds.exec(text);
      nextLine = lineEnds.lastIndex;
    }
    const kind = KINDS.find((each) => groups[each] !== undefined) ?? 'mark';
    const content = kind === 'string' ? contentOf(whole, groups.tag) : undefined;
    (kind === 'comment' ? source.comments : source.tokens).push({
      kind,
      text: content ? whole.slice(content.start, content.end) : whole,
      textStart: start + (content?.start ?? 0),
      start,
      end: start + whole.length,
      line,
      column: start - lineStart,
      indent,
    });
  }
  return source;
}

const KINDS = ['word', 'string', 'comment'] as const;

/** The word or mark at an index. Empty for a string, and beyond either end. */
export function symbolAt({ tokens }: Source, index: number): string {
  const token = tokens[index];
  return token === undefined || token.kind === 'string' ? '' : token.text;
}

export function startsLine({ tokens }: Source, index: number): boolean {
  return tokens[index]?.line !== tokens[index - 1]?.line;
}

/** Whether a token follows the one before it with no space between. */
export function isJoined({ tokens }: Source, index: number): boolean {
  return tokens[index]?.start === tokens[index - 1]?.end;
}

/** 1 for an opening bracket, -1 for a closing one. */
export function nesting(symbol: string): number {
  if (symbol.length !== 1) return 0;
  return '([{'.includes(symbol) ? 1 : ')]}'.includes(symbol) ? -1 : 0;
}

/** A set of the words in a text. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
