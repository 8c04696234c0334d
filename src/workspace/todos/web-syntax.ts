import type { SyntaxRule, Syntax } from './find-comments';
import {
  blockComment,
  bracketed,
  DOUBLE_QUOTED,
  lineComment,
  linesBelow,
  rawString,
  REGEX_LITERAL,
  SINGLE_QUOTED,
  SLASH_COMMENT,
  STAR_COMMENT,
  templateString,
  closeAt,
} from './syntax-rules';

function script(code: () => Syntax): Syntax {
  return [
    SLASH_COMMENT,
    STAR_COMMENT,
    DOUBLE_QUOTED,
    SINGLE_QUOTED,
    templateString(/`/, /`/, /\$\{/, code),
    REGEX_LITERAL,
  ];
}

const inScriptBraces = bracketed(() => TYPESCRIPT);
export const TYPESCRIPT: Syntax = script(inScriptBraces);

const inJsxBraces = bracketed(() => JSX);
const JSX_HOLE: SyntaxRule = { open: /\{/, enter: inJsxBraces };
const JSX_TEXT: Syntax = [
  JSX_HOLE,
  { open: /<\/[\w.:\s-]*>/, leave: true },
  { open: /</, enter: () => JSX_TAG },
  // JSX text cannot hold these, so what looked like an element was a type.
  { open: /=>|\}/, leave: true },
];
const JSX_TAG: Syntax = [
  SLASH_COMMENT,
  STAR_COMMENT,
  rawString('"'),
  rawString("'"),
  JSX_HOLE,
  { open: /<[\w\s,.|[\]]*>/ },
  { open: /\/>/, leave: true },
  { open: />/, leave: true, enter: () => JSX_TEXT },
];
export const JSX: Syntax = [
  ...script(inJsxBraces),
  {
    open: /<(?<=(?:[=(,:?&|{[>]|\breturn|\bdefault|^)[ \t]{0,80}<)(?=[A-Za-z>])(?!\w+(?:,| extends | = |>\())/,
    enter: () => JSX_TAG,
  },
];

export const CSS: Syntax = [
  STAR_COMMENT,
  DOUBLE_QUOTED,
  SINGLE_QUOTED,
  { open: /url\([^\s"'()]*/ },
];
export const SCSS: Syntax = [...CSS, SLASH_COMMENT];

export const MARKUP_COMMENT = blockComment(/<!--/, closeAt('-->'));

function tag(then?: Syntax): () => Syntax {
  const syntax: Syntax = [
    rawString('"', /=\s{0,9}"/),
    rawString("'", /=\s{0,9}'/),
    { open: /=\{/, enter: inScriptBraces },
    { open: /\/>/, leave: true },
    { open: />/, leave: true, enter: then && ((): Syntax => then) },
  ];
  return () => syntax;
}

/** The end tag closes the element even inside a line comment. */
function embedded(open: RegExp, end: RegExp, syntax: Syntax): SyntaxRule {
  const slashes = lineComment(SLASH_COMMENT.open, end);
  const inside = syntax.map((rule) => (rule === SLASH_COMMENT ? slashes : rule));
  return { open, enter: tag([{ open: end, leave: true }, ...inside]) };
}

export const XML: Syntax = [MARKUP_COMMENT, { open: /<!\[CDATA\[/, close: closeAt(']]>') }];

export const HTML: Syntax = [
  MARKUP_COMMENT,
  blockComment(/\{\{!--/, closeAt('--}}')),
  blockComment(/\{#(?=\s)/, closeAt('#}')),
  blockComment(/\{\/\*/, closeAt('*/')),
  embedded(/<(?:script|SCRIPT)(?=[\s>])/, /<\/(?:script|SCRIPT)/, TYPESCRIPT),
  embedded(/<(?:style|STYLE)(?=[\s>])/, /<\/(?:style|STYLE)/, SCSS),
  { open: /<[A-Za-z]/, enter: tag() },
];

export const MARKDOWN: Syntax = [
  MARKUP_COMMENT,
  linesBelow(/^[ \t]*(?:`{3,20}(?!.*`)|~{3,20})/, (line, opener) => {
    return /^\s*(?:`+|~+)\s*$/.test(line) && line.includes(opener.trim());
  }),
  { open: /``.{1,200}?``|`[^`\r\n]+`/ },
];
