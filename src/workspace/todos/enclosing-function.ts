/** Line indexes from 0, both included. */
export interface LineSpan {
  first: number;
  last: number;
}

const NEARBY_LINES = 15;
const MAX_SIGNATURE_LINES = 20;
/** A longer line is generated, and is not taken for a definition. */
const MAX_HEADER_LENGTH = 300;

const NOT_CODE = /^\s*(?:$|\/\/|\/\*|\*(?:\s|\/|$)|#|--|;|<!--)/;
const ANNOTATION = /^\s*(?:@[\w.]+(?:\(.*)?|\[\w.*\])\s*$/;
const CONTROL =
  /^\W*(?:if|else|elif|for|foreach|while|switch|match|when|case|catch|except|try|do|with|using|lock|synchronized|return|await|throw|new|yield|class|assert)\b/;
const KEYWORD_HEADER = /^\s*(?:[\w()]+ )*(?:function|def|defp|fn|func|fun|sub|proc)\b[ *(]/;
const ASSIGNED_FUNCTION =
  /(?:=|:|<-) *(?:async )?(?:function\b|(?:\(.*\)(?::.*)?|\w+) *=>)|^(?:export )?const \w+ = (?:async )?\($/;
const SIGNATURE = /^\s*(?:[\w:<>,*&?[\]@]+ +)*[*&#]*[\w$:~]+(?:<.*>)? ?\((?!['"`])/;
const CALLBACK = /(?:=>|\bfunction ?\(.*\)) *\{\s*$/;
/** At the header's own indentation, these go on with its signature or open its body. */
const GOES_ON = /^\s*(?:\{|[)}>].*(?:[{:(=]|=>)\s*$|\)\s*$|where\b|rescue\b|ensure\b)/;
const CLOSES = /^\s*(?:[})\]]|end\b)/;

export function isCodeLine(line: string | undefined): boolean {
  return line !== undefined && !NOT_CODE.test(line);
}

function indentWidth(line: string | undefined): number {
  return line?.search(/\S/) ?? 0;
}

/** Whether a function's definition starts on this line. */
export function isFunctionHeader(lines: string[], index: number): boolean {
  const line = lines[index] ?? '';
  if (line.length > MAX_HEADER_LENGTH || !isCodeLine(line) || CONTROL.test(line)) return false;
  if (KEYWORD_HEADER.test(line) || ASSIGNED_FUNCTION.test(line)) return true;
  if (!SIGNATURE.test(line) || CALLBACK.test(line)) return false;
  // A call looks the same until its brackets close: a definition has a brace there.
  const signature = lines.slice(index, index + MAX_SIGNATURE_LINES).join('\n');
  let depth = 0;
  for (const { 0: bracket, index: at } of signature.matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    if (depth === 0) return /^\)[^;\n(){]{0,200}\s{0,80}\{/.test(signature.slice(at));
  }
  return false;
}

/** A header with its body: what is indented under it, and the brace or `end` that closes that. */
export function blockAt(lines: string[], first: number): LineSpan {
  const indent = indentWidth(lines[first]);
  let last = first;
  for (let index = first + 1; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const depth = indentWidth(line);
    if (depth > indent || (depth === indent && GOES_ON.test(line.slice(0, MAX_HEADER_LENGTH))))
      last = index;
    else if (depth === indent && CLOSES.test(line)) return { first, last: index };
    else if (isCodeLine(line)) break;
  }
  return { first, last };
}

/** The first line of code at or after the pointed lines. */
export function statementAt(lines: string[], { first, last }: LineSpan): number {
  for (let index = first; index <= last + NEARBY_LINES; index++) {
    const line = lines[index] ?? '';
    if (isCodeLine(line) && !ANNOTATION.test(line)) return index;
  }
  return first;
}

/** The nearest function with a name, or else the outermost callback. */
function functionAround(lines: string[], from: number): LineSpan | undefined {
  let indent = lines[from]?.trim() ? indentWidth(lines[from]) : Infinity;
  let callback: LineSpan | undefined;
  for (let index = from - 1; index >= 0 && indent > 0; index--) {
    const line = lines[index] ?? '';
    if (!isCodeLine(line) || indentWidth(line) >= indent || /^\s*(?:[{})>]|where\b)/.test(line))
      continue;
    indent = indentWidth(line);
    if (isFunctionHeader(lines, index)) return blockAt(lines, index);
    if (CALLBACK.test(line.slice(-MAX_HEADER_LENGTH))) callback = blockAt(lines, index);
  }
  return callback;
}

function findFunction(lines: string[], pointed: LineSpan): LineSpan | undefined {
  const next = statementAt(lines, pointed);
  const isAbove = indentWidth(lines[next]) >= indentWidth(lines[pointed.first]) - 1;
  const follows = isAbove && isFunctionHeader(lines, next) ? blockAt(lines, next) : undefined;
  const around = functionAround(lines, pointed.first);
  // A one-line function inside another is a statement of that one.
  return follows && (follows.last > follows.first || !around) ? follows : around;
}

/** At most `most` lines around the pointed ones: of their function, or else those nearby. */
export function enclosingLines(lines: string[], pointed: LineSpan, most: number): LineSpan {
  const found = findFunction(lines, pointed) ?? {
    first: Math.max(0, pointed.first - NEARBY_LINES),
    last: Math.min(lines.length - 1, pointed.last + NEARBY_LINES),
  };
  const start = Math.min(found.first, pointed.first);
  const end = Math.max(found.last, pointed.last);
  const spare = Math.max(0, most - (pointed.last - pointed.first + 1));
  const centred = pointed.first - Math.floor(spare / 2);
  const first = Math.max(start, Math.min(centred, end - most + 1));
  return { first, last: Math.min(end, first + most - 1) };
}
