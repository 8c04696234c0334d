/** Where a stretch of text ends: `at` is before its closing mark, `after` is past it. */
export interface TokenEnd {
  at: number;
  after: number;
}

/** Finds the end of what `opener` began. It only ever looks forward from `from`. */
export type TokenCloser = (text: string, from: number, opener: string) => TokenEnd;

/** With only `open`, a rule steps over what it matched. */
export interface SyntaxRule {
  /** Has no capturing group, never matches nothing, and is read with the `m` flag. */
  open: RegExp;
  close?: TokenCloser;
  comment?: 'line' | 'block';
  /** What `close` ends starts on the next line, as a heredoc does. */
  isBelow?: boolean;
  /** Goes back to the syntax around this one, before any `enter`. */
  leave?: boolean;
  enter?: () => Syntax;
}

/** Where two rules match at one place, the first wins. */
export type Syntax = readonly SyntaxRule[];

/** `start` and `end` leave out the comment's marks. */
export interface SourceComment {
  kind: 'line' | 'block';
  opener: string;
  start: number;
  end: number;
}

const LINE_BREAK = /[\r\n]/g;

export function endOfLine(text: string, from: number): number {
  LINE_BREAK.lastIndex = from;
  return LINE_BREAK.test(text) ? LINE_BREAK.lastIndex - 1 : text.length;
}

const patterns = new WeakMap<Syntax, RegExp>();

function nextMatch(syntax: Syntax, text: string, from: number): RegExpExecArray | null {
  let pattern = patterns.get(syntax);
  if (!pattern) {
    pattern = new RegExp(syntax.map(({ open }) => `(${open.source})`).join('|'), 'gm');
    patterns.set(syntax, pattern);
  }
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function matchedRule(syntax: Syntax, match: RegExpExecArray): SyntaxRule | undefined {
  // Only the group of the rule that matched holds the matched text.
  return syntax[match.indexOf(match[0], 1) - 1];
}

/** Every comment, in order. The position only moves forward, so the time is linear. */
export function findComments(text: string, outermost: Syntax): SourceComment[] {
  const comments: SourceComment[] = [];
  const entered: Syntax[] = [];
  let below: { start: number; end: number } | undefined;
  let position = 0;
  for (;;) {
    const syntax = entered.at(-1) ?? outermost;
    const match = nextMatch(syntax, text, position);
    const rule = match && matchedRule(syntax, match);
    if (!rule) return comments;
    if (below && match.index >= below.start) {
      position = Math.max(position, below.end);
      below = undefined;
      continue;
    }
    const opener = match[0];
    position = match.index + opener.length;
    if (rule.close && rule.isBelow) {
      const from = below?.end ?? endOfLine(text, position);
      below = { start: below?.start ?? from, end: rule.close(text, from, opener).after };
    } else if (rule.close) {
      const { at, after } = rule.close(text, position, opener);
      if (rule.comment) comments.push({ kind: rule.comment, opener, start: position, end: at });
      position = after;
    }
    if (rule.leave) entered.pop();
    if (rule.enter) entered.push(rule.enter());
  }
}
