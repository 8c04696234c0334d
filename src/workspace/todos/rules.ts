import { endOfLine, type Closer, type Ending, type Rule, type Syntax } from './comments';

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

function bare(at: number): Ending {
  return { at, after: at };
}

const lineEnd: Closer = (text, from) => bare(endOfLine(text, from));

/** Ends at a fixed mark, or at one that follows from the opener, as a raw string's does. */
export function until(mark: string | ((opener: string) => string)): Closer {
  return (text, from, opener) => {
    const closer = typeof mark === 'string' ? mark : mark(opener);
    const at = text.indexOf(closer, from);
    return at < 0 ? bare(text.length) : { at, after: at + closer.length };
  };
}

export function untilMatch(source: string, { escapes = false } = {}): Closer {
  const pattern = new RegExp(escapes ? String.raw`(\\\r\n|\\[^])|${source}` : source, 'gm');
  return (text, from) => {
    pattern.lastIndex = from;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (match[1] === undefined) return { at: match.index, after: pattern.lastIndex };
    }
    return bare(text.length);
  };
}

export function balanced(open: string, close: string): Closer {
  const pattern = new RegExp(`${literal(open)}|${literal(close)}`, 'g');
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
export function lineComment(open: RegExp, stop?: RegExp): Rule {
  const close = stop ? untilMatch(`(?=${stop.source})|$`) : lineEnd;
  return { open, close, comment: 'line' };
}

export function blockComment(open: RegExp, close: Closer): Rule {
  return { open, close, comment: 'block' };
}

export function nestedComment(open: string, close: string): Rule {
  return blockComment(new RegExp(literal(open)), balanced(open, close));
}

/** Left unclosed, it ends with its line. */
export function shortString(quote: string, open = new RegExp(quote)): Rule {
  return { open, close: untilMatch(`${quote}|$`, { escapes: true }) };
}

export function longString(quote: string, open = new RegExp(quote)): Rule {
  return { open, close: untilMatch(quote, { escapes: true }) };
}

export function rawString(quote: string, open = new RegExp(quote)): Rule {
  return { open, close: until(quote) };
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
export function template(open: RegExp, close: RegExp, hole: RegExp, code: () => Syntax): Rule {
  const inside: Syntax = [
    { open: hole, enter: code },
    { open: /\\\r\n|\\[^]/ },
    { open: close, leave: true },
  ];
  return { open, enter: () => inside };
}

/** Ends at the first line that `closes` the opener. */
export function linesBelow(open: RegExp, closes: (line: string, opener: string) => boolean): Rule {
  const close: Closer = (text, from, opener) => {
    for (let start = from + 1; start < text.length;) {
      const end = endOfLine(text, start);
      if (closes(text.slice(start, end), opener)) return bare(end);
      start = end + 1;
    }
    return bare(text.length);
  };
  return { open, close, isBelow: true };
}

export function heredoc(open: RegExp): Rule {
  return linesBelow(open, (line, opener) => {
    const word = /^\s*(\w+)(?:\s*$|[;,)])/.exec(line)?.[1];
    return word !== undefined && word === /\w+/.exec(opener)?.[0];
  });
}

export const SLASHES = lineComment(/\/\/[/!]*/);
export const HASH = lineComment(/#+/);
/** Where `#` may also stand inside a word. */
export const SPACED_HASH = lineComment(/#(?<!\S#)#*/);
export const DASHES = lineComment(/--+/);
export const STARS = blockComment(/\/\*/, until('*/'));
export const NESTED_STARS = nestedComment('/*', '*/');
export const DOUBLE = shortString('"');
export const SINGLE = shortString("'");
/** Only a whole character, so that a lifetime, a prime or a digit separator opens nothing. */
export const CHARACTER: Rule = { open: /'(?:[^'\\\r\n]|\\.[\w{}]{0,9})'/ };
/** A slash opens one only where a value may start. Its length is bounded, since it may be division. */
export const REGEX: Rule = {
  open: /\/(?<=(?:^|[=(,:;!&|?{[>~]|\b(?:return|case|typeof|when|if|unless|split))[ \t]{0,80}\/)(?![*/>])(?:[^\\/[\r\n]|\\.|\[(?:[^\]\\\r\n]|\\.){0,200}\]){1,500}\//,
};
