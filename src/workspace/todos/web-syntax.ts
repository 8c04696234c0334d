import type { Rule, Syntax } from './comments';
import {
  blockComment,
  bracketed,
  DOUBLE,
  lineComment,
  linesBelow,
  rawString,
  REGEX,
  SINGLE,
  SLASHES,
  STARS,
  template,
  until,
} from './rules';

function script(code: () => Syntax): Syntax {
  return [SLASHES, STARS, DOUBLE, SINGLE, template(/`/, /`/, /\$\{/, code), REGEX];
}

const inScriptBraces = bracketed(() => TYPESCRIPT);
export const TYPESCRIPT: Syntax = script(inScriptBraces);

const inJsxBraces = bracketed(() => JSX);
const JSX_HOLE: Rule = { open: /\{/, enter: inJsxBraces };
const JSX_TEXT: Syntax = [
  JSX_HOLE,
  { open: /<\/[\w.:\s-]*>/, leave: true },
  { open: /</, enter: () => JSX_TAG },
  // JSX text cannot hold these, so what looked like an element was a type.
  { open: /=>|\}/, leave: true },
];
const JSX_TAG: Syntax = [
  SLASHES,
  STARS,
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

export const CSS: Syntax = [STARS, DOUBLE, SINGLE, { open: /url\([^\s"'()]*/ }];
export const SCSS: Syntax = [...CSS, SLASHES];

export const MARKUP_COMMENT = blockComment(/<!--/, until('-->'));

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
function embedded(open: RegExp, end: RegExp, syntax: Syntax): Rule {
  const slashes = lineComment(SLASHES.open, end);
  const inside = syntax.map((rule) => (rule === SLASHES ? slashes : rule));
  return { open, enter: tag([{ open: end, leave: true }, ...inside]) };
}

export const XML: Syntax = [MARKUP_COMMENT, { open: /<!\[CDATA\[/, close: until(']]>') }];

export const HTML: Syntax = [
  MARKUP_COMMENT,
  blockComment(/\{\{!--/, until('--}}')),
  blockComment(/\{#(?=\s)/, until('#}')),
  blockComment(/\{\/\*/, until('*/')),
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
