import { endOfLine, type TokenCloser, type SyntaxRule, type Syntax } from './find-comments';
import {
  closeBalanced,
  blockComment,
  bracketed,
  CHAR_LITERAL,
  DASH_COMMENT,
  DOUBLE_QUOTED,
  HASH_COMMENT,
  heredoc,
  lineComment,
  longString,
  nestedComment,
  rawString,
  REGEX_LITERAL,
  shortString,
  SINGLE_QUOTED,
  SPACED_HASH_COMMENT,
  STAR_COMMENT,
  templateString,
  closeAt,
  closeAtMatch,
} from './syntax-rules';
import { MARKUP_COMMENT } from './web-syntax';

/** A docstring starts its line, or follows a `def`, and is no part of an expression. */
function docstring(quotes: string): SyntaxRule {
  const startsLine = String.raw`(?<=(?:^\uFEFF?|\): )[ \t]{0,80}[rRuU]?${quotes})`;
  const isOperand = String.raw`^(?![ \t]*#).{0,200}[(\[{,=+%\\]\s{1,200}[rRuU]?${quotes}`;
  const open = new RegExp(`${quotes}${startsLine}(?<!${isOperand})`);
  return blockComment(open, closeAtMatch(quotes, { escapes: true }));
}

export const PYTHON: Syntax = [
  HASH_COMMENT,
  docstring('"""'),
  docstring("'''"),
  longString('"""'),
  longString("'''"),
  DOUBLE_QUOTED,
  SINGLE_QUOTED,
];

const ESCAPE: SyntaxRule = { open: /\\./ };

export const SHELL: Syntax = [
  ESCAPE,
  lineComment(/#(?<![^\s;]#)#*/),
  { open: /<<<|\(\([^()\r\n]*\)\)|\$\{[^{}"'\r\n]*\}/ },
  heredoc(/<<-? ?['"\\]?[A-Za-z_]\w*['"]?/),
  longString("'", /\$'/),
  rawString("'"),
  templateString(
    /"/,
    /"/,
    /\$\(/,
    bracketed(() => SHELL, '(', ')'),
  ),
];

/** Ruby's `%w(…)` and Perl's `qw(…)`. */
function bracketQuotes(prefix: string): SyntaxRule[] {
  return ['()', '[]', '{}'].map((pair) => ({
    open: new RegExp(`${prefix}\\${pair.charAt(0)}`),
    close: closeBalanced(pair.charAt(0), pair.charAt(1)),
  }));
}

const DATA_SECTION: SyntaxRule = { open: /^__(?:END|DATA)__$[^]*/ };
const RUBY_HEREDOC = heredoc(/<<(?:[~-]?(?:[A-Z_]\w*|"\w+"|'\w+')|[~-]\w+)/);

export const RUBY: Syntax = [
  { open: /\$['"]|\?(?<![\w)\]]\?)['"#](?=[\s),])/ },
  HASH_COMMENT,
  blockComment(/^=begin/, closeAtMatch('^=end')),
  DATA_SECTION,
  RUBY_HEREDOC,
  ...bracketQuotes(String.raw`%(?<![\w)]%)[qQwWiIrx]?`),
  templateString(
    /"/,
    /"/,
    /#\{/,
    bracketed(() => RUBY),
  ),
  longString("'"),
  REGEX_LITERAL,
  ESCAPE,
];

export const PERL: Syntax = [
  { open: /\$[#'"]/ },
  HASH_COMMENT,
  blockComment(/^=[a-z]\w*/, closeAtMatch('^=cut')),
  DATA_SECTION,
  RUBY_HEREDOC,
  ...bracketQuotes(String.raw`(?<![\w$@%&>])(?:q[qwr]?|m)`),
  { open: /(?<![\w$@%])(?:(?:s|tr)\/(?:[^/\\\r\n]|\\.){0,200}|m|qr)\/(?:[^/\\\r\n]|\\.){0,200}\// },
  DOUBLE_QUOTED,
  SINGLE_QUOTED,
  REGEX_LITERAL,
  ESCAPE,
];

const PHP_PAGE: Syntax = [{ open: /<\?/, leave: true }, MARKUP_COMMENT];

export const PHP: Syntax = [
  // The start of the file is a page too, unless it is code that lacks its opening tag.
  { open: /\?>|<(?<![^]<)(?!\?)/, enter: () => PHP_PAGE },
  lineComment(/\/\/+|#(?!\[)/, /\?>/),
  STAR_COMMENT,
  heredoc(/<<< ?['"]?\w+['"]?/),
  longString('"'),
  longString("'"),
];

const longBracket = closeAt((opener) => `]${opener.replace(/[^=]/g, '')}]`);

export const LUA: Syntax = [
  blockComment(/--\[=*\[/, longBracket),
  DASH_COMMENT,
  { open: /\[=*\[/, close: longBracket },
  DOUBLE_QUOTED,
  SINGLE_QUOTED,
];

export const SQL: Syntax = [
  DASH_COMMENT,
  STAR_COMMENT,
  lineComment(/^#(?= )/),
  // Dialects disagree on backslashes: one before a quote escapes it only if a word goes on.
  { open: /'/, close: closeAtMatch(String.raw`(\\\\|\\'(?=\w))|'`) },
  { open: /"[^"\r\n]*"?|`[^`\r\n]*`?/ },
];

/** A block scalar is the lines below that are indented at least as far as the first of them. */
const indentedBlock: TokenCloser = (text, from, opener) => {
  let least = opener.search(/[^ -]|-\S/) + 1;
  let isFirst = true;
  let at = from;
  while (at < text.length) {
    const end = endOfLine(text, at + 1);
    const indent = text.slice(at + 1, end).search(/\S/);
    if (indent >= 0 && indent < least) break;
    if (indent >= 0 && isFirst) [least, isFirst] = [indent, false];
    at = end;
  }
  return { at, after: at };
};

export const YAML: Syntax = [
  SPACED_HASH_COMMENT,
  {
    open: /^[^#\r\n]{0,200}[:-] {1,9}[|>][-+\d]{0,2}(?= *$| +#)/,
    close: indentedBlock,
    isBelow: true,
  },
  longString('"', /"(?<=(?:^|[:-] |[[{]|["'\]}],) {0,80}")/),
  { open: /'(?<=(?:^|[:-] |[[{]|["'\]}],) {0,80}')/, close: closeAtMatch("('')|'") },
  { open: /"[^"\r\n]*"/ },
];

export const TOML: Syntax = [
  HASH_COMMENT,
  longString('"""'),
  rawString("'''"),
  DOUBLE_QUOTED,
  { open: /'[^'\r\n]*'?/ },
];

export const POWERSHELL: Syntax = [
  blockComment(/<#/, closeAt('#>')),
  lineComment(/#(?<![\w$]#)#*/),
  { open: /`./ },
  { open: /@["']$/, close: closeAt((opener) => `\n${opener.charAt(1)}@`) },
  { open: /"/, close: closeAtMatch('(`[^])|"') },
  rawString("'"),
];

export const JULIA: Syntax = [
  nestedComment('#=', '=#'),
  HASH_COMMENT,
  blockComment(/^"""/, closeAt('"""')),
  longString('"""'),
  longString('"'),
  CHAR_LITERAL,
];

export const R: Syntax = [
  lineComment(/#+'?/),
  longString('"'),
  longString("'"),
  { open: /`[^`\r\n]*`/ },
];
export const LISP: Syntax = [ESCAPE, lineComment(/;+/), nestedComment('#|', '|#'), longString('"')];
export const GRAPHQL: Syntax = [HASH_COMMENT, blockComment(/"""/, closeAt('"""')), DOUBLE_QUOTED];
export const LATEX: Syntax = [ESCAPE, lineComment(/%+/)];
export const INI: Syntax = [lineComment(/^[ \t]*[#;!]+| [#;](?= )/), DOUBLE_QUOTED];
export const VIM: Syntax = [
  lineComment(/^[ \t]*"| "(?= [^"\r\n]*$)/),
  DOUBLE_QUOTED,
  { open: /'[^'\r\n]*'?/ },
];
export const BATCH: Syntax = [lineComment(/^[ \t]*(?:::|@?[Rr][Ee][Mm]\b)/)];

/** Makefiles and the like, where an apostrophe inside a word opens nothing. */
export const HASH_LINES: Syntax = [
  SPACED_HASH_COMMENT,
  DOUBLE_QUOTED,
  shortString("'", /'(?<!\w')/),
];

/** For a language that is not known: the usual marks, at the start of a line only. */
export const UNKNOWN: Syntax = [lineComment(/^[ \t]*(?:\/\/+|#+|--+|;+)/)];
