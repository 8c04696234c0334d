import type { SyntaxRule, Syntax } from './find-comments';
import {
  blockComment,
  bracketed,
  CHAR_LITERAL,
  DOUBLE_QUOTED,
  HASH_COMMENT,
  heredoc,
  lineComment,
  longString,
  NESTED_STAR_COMMENT,
  nestedComment,
  rawString,
  SINGLE_QUOTED,
  SLASH_COMMENT,
  STAR_COMMENT,
  templateString,
  closeAt,
  closeAtMatch,
} from './syntax-rules';

function hashMarks(opener: string): string {
  return opener.replace(/[^#]/g, '');
}

/** A one-line string with `${…}` holes. */
function dollarString(quote: string, code: () => Syntax): SyntaxRule {
  return templateString(
    new RegExp(quote),
    new RegExp(`${quote}|[\\r\\n]`),
    /\$\{/,
    bracketed(code),
  );
}

export const C: Syntax = [
  SLASH_COMMENT,
  STAR_COMMENT,
  {
    open: /R"(?<=\b(?:u8|[uUL])?R")[^\s()\\"]{0,16}\(/,
    close: closeAt((opener) => `)${opener.slice(2, -1)}"`),
  },
  DOUBLE_QUOTED,
  CHAR_LITERAL,
];

export const JAVA: Syntax = [
  SLASH_COMMENT,
  STAR_COMMENT,
  longString('"""'),
  DOUBLE_QUOTED,
  CHAR_LITERAL,
];

const VERBATIM: SyntaxRule = { open: /@\$?"/, close: closeAtMatch('("")|"') };

export const CSHARP: Syntax = [
  SLASH_COMMENT,
  STAR_COMMENT,
  VERBATIM,
  { open: /"{3,}/, close: closeAt((opener) => opener) },
  DOUBLE_QUOTED,
  CHAR_LITERAL,
];

export const GO: Syntax = [
  SLASH_COMMENT,
  STAR_COMMENT,
  rawString('`'),
  DOUBLE_QUOTED,
  CHAR_LITERAL,
];

export const RUST: Syntax = [
  SLASH_COMMENT,
  NESTED_STAR_COMMENT,
  { open: /r(?<=\b[bc]?r)#*"/, close: closeAt((opener) => `"${hashMarks(opener)}`) },
  longString('"'),
  CHAR_LITERAL,
];

export const KOTLIN: Syntax = [
  SLASH_COMMENT,
  NESTED_STAR_COMMENT,
  { open: /"""/, close: closeAtMatch('"{3,}') },
  dollarString('"', () => KOTLIN),
  { open: /`[^`\r\n]*`/ },
  CHAR_LITERAL,
];

export const SWIFT: Syntax = [
  SLASH_COMMENT,
  NESTED_STAR_COMMENT,
  {
    open: /#{1,9}"(?:"")?/,
    close: closeAt((opener) => opener.replace(/#/g, '') + hashMarks(opener)),
  },
  longString('"""'),
  templateString(
    /"/,
    /["\r\n]/,
    /\\\(/,
    bracketed(() => SWIFT, '(', ')'),
  ),
];

const TRIPLES = [longString('"""'), longString("'''")];

export const DART: Syntax = [
  SLASH_COMMENT,
  NESTED_STAR_COMMENT,
  { open: /\br(?:"""|''')/, close: closeAt((opener) => opener.slice(1)) },
  { open: /\br(?:"[^"\r\n]*"?|'[^'\r\n]*'?)/ },
  ...TRIPLES,
  dollarString('"', () => DART),
  dollarString("'", () => DART),
];

export const GROOVY: Syntax = [
  SLASH_COMMENT,
  STAR_COMMENT,
  ...TRIPLES,
  dollarString('"', () => GROOVY),
  SINGLE_QUOTED,
];

export const ZIG: Syntax = [SLASH_COMMENT, { open: /\\\\.*/ }, DOUBLE_QUOTED, CHAR_LITERAL];

/** C's comments, and strings in either quote. */
export const C_LIKE: Syntax = [SLASH_COMMENT, STAR_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED];

export const HCL: Syntax = [
  HASH_COMMENT,
  SLASH_COMMENT,
  STAR_COMMENT,
  heredoc(/<<-?\w+$/),
  dollarString('"', () => HCL),
];

export const HASKELL: Syntax = [
  lineComment(/(?<![-!#$%&*+./<=>?@^|~:])--+(?![-!#$%&*+./<=>?@^|~:])(?: [|^])?/),
  nestedComment('{-', '-}'),
  DOUBLE_QUOTED,
  CHAR_LITERAL,
];

const PAREN_STARS: Syntax = [{ open: /\(\*\)/ }, nestedComment('(*', '*)')];

export const OCAML: Syntax = [
  ...PAREN_STARS,
  { open: /\{[a-z_]*\|/, close: closeAt((opener) => `|${opener.slice(1, -1)}}`) },
  longString('"'),
  CHAR_LITERAL,
];

export const FSHARP: Syntax = [
  SLASH_COMMENT,
  ...PAREN_STARS,
  VERBATIM,
  rawString('"""'),
  longString('"'),
  CHAR_LITERAL,
];

export const VISUAL_BASIC: Syntax = [lineComment(/'+|\bREM\b/), { open: /"[^"\r\n]*"?/ }];

export const NIM: Syntax = [
  nestedComment('#[', ']#'),
  HASH_COMMENT,
  rawString('"""'),
  DOUBLE_QUOTED,
  CHAR_LITERAL,
];

export const ERLANG: Syntax = [
  { open: /\$\\?./ },
  lineComment(/%+/),
  longString('"'),
  SINGLE_QUOTED,
];

export const ELIXIR: Syntax = [
  { open: /\?(?<!\w\?)\\?[#"']/ },
  HASH_COMMENT,
  blockComment(/@(?:module|type)?doc (?:~[sS])?"""/, closeAt('"""')),
  ...TRIPLES,
  { open: /~[a-zA-Z](?:\/(?:[^/\\\r\n]|\\.)*|\([^)\r\n]*|\[[^\]\r\n]*|\{[^}\r\n]*|\|[^|\r\n]*)/ },
  templateString(
    /"/,
    /"/,
    /#\{/,
    bracketed(() => ELIXIR),
  ),
  SINGLE_QUOTED,
];
