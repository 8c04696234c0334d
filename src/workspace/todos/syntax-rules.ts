import {
  endOfLine,
  type TokenCloser,
  type TokenEnd,
  type SyntaxRule,
  type Syntax,
} from './find-comments';

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function bare(at: number): TokenEnd {
  return { at, after: at };
}

const lineEnd: TokenCloser = (text, from) => bare(endOfLine(text, from));

/** Ends at a fixed mark, or at one that follows from the opener, as a raw string's does. */
export function closeAt(mark: string | ((opener: string) => string)): TokenCloser {
  return (text, from, opener) => {
    const closer = typeof mark === 'string' ? mark : mark(opener);
    const at = text.indexOf(closer, from);
    return at < 0 ? bare(text.length) : { at, after: at + closer.length };
  };
}

export function closeAtMatch(source: string, { escapes = false } = {}): TokenCloser {
  const pattern = new RegExp(escapes ? String.raw`(\\\r\n|\\[^])|${source}` : source, 'gm');
  return (text, from) => {
    pattern.lastIndex = from;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (match[1] === undefined) return { at: match.index, after: pattern.lastIndex };
    }
    return bare(text.length);
  };
}

export function closeBalanced(open: string, close: string): TokenCloser {
  const pattern = new RegExp(`${escapeRegExp(open)}|${escapeRegExp(close)}`, 'g');
  return (text, from) => {
    let depth = 1;
    pattern.lastIndex = from;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      depth += match[0] === open ? 1 : -1;
      if (depth === 0) return { at: match.index, after: pattern.lastIndex };
    }
    return bare(text.length);
  };
}

/** `stop` ends it before its line does, and is left for the next rule to read. */
export function lineComment(open: RegExp, stop?: RegExp): SyntaxRule {
  const close = stop ? closeAtMatch(`(?=${stop.source})|$`) : lineEnd;
  return { open, close, comment: 'line' };
}

export function blockComment(open: RegExp, close: TokenCloser): SyntaxRule {
  return { open, close, comment: 'block' };
}

export function nestedComment(open: string, close: string): SyntaxRule {
  return blockComment(new RegExp(escapeRegExp(open)), closeBalanced(open, close));
}

/** Left unclosed, it ends with its line. */
export function shortString(quote: string, open = new RegExp(quote)): SyntaxRule {
  return { open, close: closeAtMatch(`${quote}|$`, { escapes: true }) };
}

export function longString(quote: string, open = new RegExp(quote)): SyntaxRule {
  return { open, close: closeAtMatch(quote, { escapes: true }) };
}

export function rawString(quote: string, open = new RegExp(quote)): SyntaxRule {
  return { open, close: closeAt(quote) };
}

/** `code` up to the bracket that closes the one already open. */
export function bracketed(code: () => Syntax, open = '{', close = '}'): () => Syntax {
  let syntax: Syntax | undefined;
  const enter = (): Syntax =>
    (syntax ??= [
      ...code(),
      { open: new RegExp(`\\${open}`), enter },
      { open: new RegExp(`\\${close}`), leave: true },
    ]);
  return enter;
}

/** A string with holes for code, which may hold strings and comments of its own. */
export function templateString(
  open: RegExp,
  close: RegExp,
  hole: RegExp,
  code: () => Syntax,
): SyntaxRule {
  const inside: Syntax = [
    { open: hole, enter: code },
    { open: /\\\r\n|\\[^]/ },
    { open: close, leave: true },
  ];
  return { open, enter: () => inside };
}

/** Ends at the first line that `closes` the opener. */
export function linesBelow(
  open: RegExp,
  closes: (line: string, opener: string) => boolean,
): SyntaxRule {
  const close: TokenCloser = (text, from, opener) => {
    for (let start = from + 1; start < text.length;) {
      const end = endOfLine(text, start);
      if (closes(text.slice(start, end), opener)) return bare(end);
      start = end + 1;
    }
    return bare(text.length);
  };
  return { open, close, isBelow: true };
}

export function heredoc(open: RegExp): SyntaxRule {
  return linesBelow(open, (line, opener) => {
    const word = /^\s*(\w+)(?:\s*$|[;,)])/.exec(line)?.[1];
    return word !== undefined && word === /\w+/.exec(opener)?.[0];
  });
}

export const SLASH_COMMENT = lineComment(/\/\/[/!]*/);
export const HASH_COMMENT = lineComment(/#+/);
/** Where `#` may also stand inside a word. */
export const SPACED_HASH_COMMENT = lineComment(/#(?<!\S#)#*/);
export const DASH_COMMENT = lineComment(/--+/);
export const STAR_COMMENT = blockComment(/\/\*/, closeAt('*/'));
export const NESTED_STAR_COMMENT = nestedComment('/*', '*/');
export const DOUBLE_QUOTED = shortString('"');
export const SINGLE_QUOTED = shortString("'");
/** Only a whole character, so that a lifetime, a prime or a digit separator opens nothing. */
export const CHAR_LITERAL: SyntaxRule = { open: /'(?:[^'\\\r\n]|\\.[\w{}]{0,9})'/ };
/** A slash opens one only where a value may start. Its length is bounded, since it may be division. */
export const REGEX_LITERAL: SyntaxRule = {
  open: /\/(?<=(?:^|[=(,:;!&|?{[>~]|\b(?:return|case|typeof|when|if|unless|split))[ \t]{0,80}\/)(?![*/>])(?:[^\\/[\r\n]|\\.|\[(?:[^\]\\\r\n]|\\.){0,200}\]){1,500}\//,
};
