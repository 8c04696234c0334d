import { memoize } from '../common/memoize';
import { isCodeFile } from './file-roles';
import { definedName } from './search/defined-names';
import { blockAt, isCodeLine, isFunctionHeader, type LineSpan } from './todos/enclosing-function';
import type { TextFile } from './workspace-reader';

const CALLED_NAME = /([\p{L}_$][\p{L}\d_$]*)(?:<.*>)? ?(?:\(|= )/u;
const ANNOTATION = /^\s*(?:@|\[\w)/;
/** In a list of imports, `type Name,` has the shape of a definition. */
const IMPORTED_TYPE = /^\s*type \w+,?$/;
const LONG_STRING_MARKS = ['`', '"""'];
const MAX_STRING_LINES = 300;

/** Its span includes the comments and annotations above it. */
export interface Definition extends LineSpan {
  name: string;
  /** The line that names it. */
  header: number;
  isFunction: boolean;
}

/** Every definition of a code file, outer ones before those that they hold. */
export const listDefinitions = memoize(({ path, lines }: TextFile): Definition[] => {
  if (!isCodeFile(path)) return [];
  return lines.flatMap((line, header) => {
    const isFunction = isFunctionHeader(lines, header);
    const name = definedName(line) ?? (isFunction ? CALLED_NAME.exec(line)?.[1] : undefined);
    if (name === undefined || IMPORTED_TYPE.test(line)) return [];
    const span = { first: preambleStart(lines, header), last: bodyEnd(lines, header) };
    return [{ name, header, isFunction, ...span }];
  });
});

function preambleStart(lines: string[], header: number): number {
  const belongs = (line = ''): boolean =>
    line.trim() !== '' && (!isCodeLine(line) || ANNOTATION.test(line));
  let first = header;
  while (belongs(lines[first - 1])) first--;
  return first;
}

/** Indentation tells where a body ends, except inside a string of several lines. */
function bodyEnd(lines: string[], header: number): number {
  let { last } = blockAt(lines, header);
  for (;;) {
    const code = lines
      .slice(header, last + 1)
      .filter(isCodeLine)
      .join('\n');
    const open = LONG_STRING_MARKS.find((mark) => code.split(mark).length % 2 === 0);
    if (open === undefined) return last;
    const ahead = lines.slice(last + 1, last + 1 + MAX_STRING_LINES);
    const closing = ahead.findIndex((line) => line.split(open).length % 2 === 0);
    if (closing === -1) return last;
    last += closing + 1;
    last += blockAt([lines[header] ?? '', ...lines.slice(last + 1)], 0).last;
  }
}

/** The definition that a line is part of. A class is not one: it may be cut between its methods. */
export function wholeDefinitionAt(file: TextFile, index: number): Definition | undefined {
  const all = listDefinitions(file);
  const holdsFunctions = ({ header, last }: Definition): boolean =>
    all.some((inner) => inner.isFunction && inner.header > header && inner.header <= last);
  return all.find(
    (each) =>
      each.first <= index && index <= each.last && (each.isFunction || !holdsFunctions(each)),
  );
}

/** The span, grown so that neither end is in the middle of a definition. */
export function widenToDefinitions(file: TextFile, { first, last }: LineSpan): LineSpan {
  return {
    first: wholeDefinitionAt(file, first)?.first ?? first,
    last: wholeDefinitionAt(file, last)?.last ?? last,
  };
}
