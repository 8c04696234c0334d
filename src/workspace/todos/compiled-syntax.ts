import type { Rule, Syntax } from './comments';
import {
  blockComment,
  bracketed,
  CHARACTER,
  DOUBLE,
  HASH,
  heredoc,
  lineComment,
  longString,
  NESTED_STARS,
  nestedComment,
  rawString,
  SINGLE,
  SLASHES,
  STARS,
  template,
  until,
  untilMatch,
} from './rules';

function hashesOf(opener: string): string {
  return opener.replace(/[^#]/g, '');
}

/** A one-line string with `${…}` holes. */
function dollarString(quote: string, code: () => Syntax): Rule {
  return template(new RegExp(quote), new RegExp(`${quote}|[\\r\\n]`), /\$\{/, bracketed(code));
}

export const C: Syntax = [
  SLASHES,
  STARS,
  {
    open: /R"(?<=\b(?:u8|[uUL])?R")[^\s()\\"]{0,16}\(/,
    close: until((opener) => `)${opener.slice(2, -1)}"`),
  },
  DOUBLE,
  CHARACTER,
];

export const JAVA: Syntax = [SLASHES, STARS, longString('"""'), DOUBLE, CHARACTER];

const VERBATIM: Rule = { open: /@\$?"/, close: untilMatch('("")|"') };

export const CSHARP: Syntax = [
  SLASHES,
  STARS,
  VERBATIM,
  { open: /"{3,}/, close: until((opener) => opener) },
  DOUBLE,
  CHARACTER,
];

export const GO: Syntax = [SLASHES, STARS, rawString('`'), DOUBLE, CHARACTER];

export const RUST: Syntax = [
  SLASHES,
  NESTED_STARS,
  { open: /r(?<=\b[bc]?r)#*"/, close: until((opener) => `"${hashesOf(opener)}`) },
  longString('"'),
  CHARACTER,
];

export const KOTLIN: Syntax = [
  SLASHES,
  NESTED_STARS,
  { open: /"""/, close: untilMatch('"{3,}') },
  dollarString('"', () => KOTLIN),
  { open: /`[^`\r\n]*`/ },
  CHARACTER,
];

export const SWIFT: Syntax = [
  SLASHES,
  NESTED_STARS,
  { open: /#{1,9}"(?:"")?/, close: until((opener) => opener.replace(/#/g, '') + hashesOf(opener)) },
  longString('"""'),
  template(
    /"/,
    /["\r\n]/,
    /\\\(/,
    bracketed(() => SWIFT, '(', ')'),
  ),
];

const TRIPLES = [longString('"""'), longString("'''")];

export const DART: Syntax = [
  SLASHES,
  NESTED_STARS,
  { open: /\br(?:"""|''')/, close: until((opener) => opener.slice(1)) },
  { open: /\br(?:"[^"\r\n]*"?|'[^'\r\n]*'?)/ },
  ...TRIPLES,
  dollarString('"', () => DART),
  dollarString("'", () => DART),
];

export const GROOVY: Syntax = [SLASHES, STARS, ...TRIPLES, dollarString('"', () => GROOVY), SINGLE];

export const ZIG: Syntax = [SLASHES, { open: /\\\\.*/ }, DOUBLE, CHARACTER];

/** C's comments, and strings in either quote. */
export const C_LIKE: Syntax = [SLASHES, STARS, DOUBLE, SINGLE];

export const HCL: Syntax = [
  HASH,
  SLASHES,
  STARS,
  heredoc(/<<-?\w+$/),
  dollarString('"', () => HCL),
];

export const HASKELL: Syntax = [
  lineComment(/(?<![-!#$%&*+./<=>?@^|~:])--+(?![-!#$%&*+./<=>?@^|~:])(?: [|^])?/),
  nestedComment('{-', '-}'),
  DOUBLE,
  CHARACTER,
];

const PAREN_STARS: Syntax = [{ open: /\(\*\)/ }, nestedComment('(*', '*)')];

export const OCAML: Syntax = [
  ...PAREN_STARS,
  { open: /\{[a-z_]*\|/, close: until((opener) => `|${opener.slice(1, -1)}}`) },
  longString('"'),
  CHARACTER,
];

export const FSHARP: Syntax = [
  SLASHES,
  ...PAREN_STARS,
  VERBATIM,
  rawString('"""'),
  longString('"'),
  CHARACTER,
];

export const VISUAL_BASIC: Syntax = [lineComment(/'+|\bREM\b/), { open: /"[^"\r\n]*"?/ }];

export const NIM: Syntax = [nestedComment('#[', ']#'), HASH, rawString('"""'), DOUBLE, CHARACTER];

export const ERLANG: Syntax = [{ open: /\$\\?./ }, lineComment(/%+/), longString('"'), SINGLE];

export const ELIXIR: Syntax = [
  { open: /\?(?<!\w\?)\\?[#"']/ },
  HASH,
  blockComment(/@(?:module|type)?doc (?:~[sS])?"""/, until('"""')),
  ...TRIPLES,
  { open: /~[a-zA-Z](?:\/(?:[^/\\\r\n]|\\.)*|\([^)\r\n]*|\[[^\]\r\n]*|\{[^}\r\n]*|\|[^|\r\n]*)/ },
  template(
    /"/,
    /"/,
    /#\{/,
    bracketed(() => ELIXIR),
  ),
  SINGLE,
];
