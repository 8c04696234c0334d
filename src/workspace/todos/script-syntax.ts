import { endOfLine, type Closer, type Rule, type Syntax } from './comments';
import {
  balanced,
  blockComment,
  bracketed,
  CHARACTER,
  DASHES,
  DOUBLE,
  HASH,
  heredoc,
  lineComment,
  longString,
  nestedComment,
  rawString,
  REGEX,
  shortString,
  SINGLE,
  SPACED_HASH,
  STARS,
  template,
  until,
  untilMatch,
} from './rules';
import { MARKUP_COMMENT } from './web-syntax';

/** A docstring starts its line, or follows a `def`, and is no part of an expression. */
function docstring(quotes: string): Rule {
  const startsLine = String.raw`(?<=(?:^\uFEFF?|\): )[ \t]{0,80}[rRuU]?${quotes})`;
  const isOperand = String.raw`^(?![ \t]*#).{0,200}[(\[{,=+%\\]\s{1,200}[rRuU]?${quotes}`;
  const open = new RegExp(`${quotes}${startsLine}(?<!${isOperand})`);
  return blockComment(open, untilMatch(quotes, { escapes: true }));
}

export const PYTHON: Syntax = [
  HASH,
  docstring('"""'),
  docstring("'''"),
  longString('"""'),
  longString("'''"),
  DOUBLE,
  SINGLE,
];

const ESCAPE: Rule = { open: /\\./ };

export const SHELL: Syntax = [
  ESCAPE,
  lineComment(/#(?<![^\s;]#)#*/),
  { open: /<<<|\(\([^()\r\n]*\)\)|\$\{[^{}"'\r\n]*\}/ },
  heredoc(/<<-? ?['"\\]?[A-Za-z_]\w*['"]?/),
  longString("'", /\$'/),
  rawString("'"),
  template(
    /"/,
    /"/,
    /\$\(/,
    bracketed(() => SHELL, '(', ')'),
  ),
];

/** Ruby's `%w(…)` and Perl's `qw(…)`. */
function bracketQuotes(prefix: string): Rule[] {
  return ['()', '[]', '{}'].map((pair) => ({
    open: new RegExp(`${prefix}\\${pair.charAt(0)}`),
    close: balanced(pair.charAt(0), pair.charAt(1)),
  }));
}

const DATA_SECTION: Rule = { open: /^__(?:END|DATA)__$[^]*/ };
const RUBY_HEREDOC = heredoc(/<<(?:[~-]?(?:[A-Z_]\w*|"\w+"|'\w+')|[~-]\w+)/);

export const RUBY: Syntax = [
  { open: /\$['"]|\?(?<![\w)\]]\?)['"#](?=[\s),])/ },
  HASH,
  blockComment(/^=begin/, untilMatch('^=end')),
  DATA_SECTION,
  RUBY_HEREDOC,
  ...bracketQuotes(String.raw`%(?<![\w)]%)[qQwWiIrx]?`),
  template(
    /"/,
    /"/,
    /#\{/,
    bracketed(() => RUBY),
  ),
  longString("'"),
  REGEX,
  ESCAPE,
];

export const PERL: Syntax = [
  { open: /\$[#'"]/ },
  HASH,
  blockComment(/^=[a-z]\w*/, untilMatch('^=cut')),
  DATA_SECTION,
  RUBY_HEREDOC,
  ...bracketQuotes(String.raw`(?<![\w$@%&>])(?:q[qwr]?|m)`),
  { open: /(?<![\w$@%])(?:(?:s|tr)\/(?:[^/\\\r\n]|\\.){0,200}|m|qr)\/(?:[^/\\\r\n]|\\.){0,200}\// },
  DOUBLE,
  SINGLE,
  REGEX,
  ESCAPE,
];

const PHP_PAGE: Syntax = [{ open: /<\?/, leave: true }, MARKUP_COMMENT];

export const PHP: Syntax = [
  // The start of the file is a page too, unless it is code that lacks its opening tag.
  { open: /\?>|<(?<![^]<)(?!\?)/, enter: () => PHP_PAGE },
  lineComment(/\/\/+|#(?!\[)/, /\?>/),
  STARS,
  heredoc(/<<< ?['"]?\w+['"]?/),
  longString('"'),
  longString("'"),
];

const longBracket = until((opener) => `]${opener.replace(/[^=]/g, '')}]`);

export const LUA: Syntax = [
  blockComment(/--\[=*\[/, longBracket),
  DASHES,
  { open: /\[=*\[/, close: longBracket },
  DOUBLE,
  SINGLE,
];

export const SQL: Syntax = [
  DASHES,
  STARS,
  lineComment(/^#(?= )/),
  // Dialects disagree on backslashes: one before a quote escapes it only if a word goes on.
  { open: /'/, close: untilMatch(String.raw`(\\\\|\\'(?=\w))|'`) },
  { open: /"[^"\r\n]*"?|`[^`\r\n]*`?/ },
];

/** A block scalar is the lines below that are indented at least as far as the first of them. */
const indentedBlock: Closer = (text, from, opener) => {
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
  SPACED_HASH,
  {
    open: /^[^#\r\n]{0,200}[:-] {1,9}[|>][-+\d]{0,2}(?= *$| +#)/,
    close: indentedBlock,
    isBelow: true,
  },
  longString('"', /"(?<=(?:^|[:-] |[[{]|["'\]}],) {0,80}")/),
  { open: /'(?<=(?:^|[:-] |[[{]|["'\]}],) {0,80}')/, close: untilMatch("('')|'") },
  { open: /"[^"\r\n]*"/ },
];

export const TOML: Syntax = [
  HASH,
  longString('"""'),
  rawString("'''"),
  DOUBLE,
  { open: /'[^'\r\n]*'?/ },
];

export const POWERSHELL: Syntax = [
  blockComment(/<#/, until('#>')),
  lineComment(/#(?<![\w$]#)#*/),
  { open: /`./ },
  { open: /@["']$/, close: until((opener) => `\n${opener.charAt(1)}@`) },
  { open: /"/, close: untilMatch('(`[^])|"') },
  rawString("'"),
];

export const JULIA: Syntax = [
  nestedComment('#=', '=#'),
  HASH,
  blockComment(/^"""/, until('"""')),
  longString('"""'),
  longString('"'),
  CHARACTER,
];

export const R: Syntax = [
  lineComment(/#+'?/),
  longString('"'),
  longString("'"),
  { open: /`[^`\r\n]*`/ },
];
export const LISP: Syntax = [ESCAPE, lineComment(/;+/), nestedComment('#|', '|#'), longString('"')];
export const GRAPHQL: Syntax = [HASH, blockComment(/"""/, until('"""')), DOUBLE];
export const LATEX: Syntax = [ESCAPE, lineComment(/%+/)];
export const INI: Syntax = [lineComment(/^[ \t]*[#;!]+| [#;](?= )/), DOUBLE];
export const VIM: Syntax = [
  lineComment(/^[ \t]*"| "(?= [^"\r\n]*$)/),
  DOUBLE,
  { open: /'[^'\r\n]*'?/ },
];
export const BATCH: Syntax = [lineComment(/^[ \t]*(?:::|@?[Rr][Ee][Mm]\b)/)];

/** Makefiles and the like, where an apostrophe inside a word opens nothing. */
export const HASH_LINES: Syntax = [SPACED_HASH, DOUBLE, shortString("'", /'(?<!\w')/)];

/** For a language that is not known: the usual marks, at the start of a line only. */
export const UNKNOWN: Syntax = [lineComment(/^[ \t]*(?:\/\/+|#+|--+|;+)/)];
