import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  type Node,
  parse,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type ConfigFormat, lineEndOf } from './config-format';
import { SERVER_NAME } from './server-command';

// jsonc-parser finds the places. Its `modify` is not used, because it reformats the neighbouring
// lines, and removes the comments between a property and the one beside it.

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };
const EMPTY_OBJECT = /^\s*\{\s*\}\s*$/;

function nodeAt(text: string, path: string[]): Node | undefined {
  const root = parseTree(text, [], OPTIONS);
  return root && findNodeAtLocation(root, path);
}

/** Puts a property first in the object at `path`, where no other line needs a new comma. */
function insertProperty(text: string, path: string[], key: string, value: object): string {
  const object = nodeAt(text, path);
  if (object?.type !== 'object') return text;
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const newLine = (depth: number): string => lineEndOf(text) + unit.repeat(depth);
  const property = `\n"${key}": ${JSON.stringify(value, null, unit)}`;
  const inside = text.slice(object.offset + 1, object.offset + object.length - 1);
  const comment = /^[ \t]*\/\/.*/.exec(inside)?.[0] ?? '';
  const end = object.children?.length ? ',' : inside === '' ? newLine(path.length) : '';
  const content = property.replaceAll('\n', newLine(path.length + 1)) + end;
  return applyEdits(text, [{ offset: object.offset + 1 + comment.length, length: 0, content }]);
}

function commaAfter(text: string, node: Node | undefined): number | undefined {
  if (!node) return undefined;
  const scanner = createScanner(text, true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function removeProperty(text: string, path: string[]): string {
  const property = nodeAt(text, path)?.parent;
  if (!property) return text;
  const siblings = property.parent?.children ?? [];
  const comma =
    commaAfter(text, property) ?? commaAfter(text, siblings[siblings.indexOf(property) - 1]);
  const end = property.offset + property.length;
  const before = text.slice(0, property.offset).trimEnd();
  // The line break that ends a comment has to stay, unless another follows.
  const keepsBreak = /\/\/.*$/.test(before) && !/^,?\r?\n/.test(text.slice(end));
  const offset = keepsBreak ? property.offset : before.length;
  return applyEdits(text, [
    { offset, length: end - offset, content: '' },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: '' }]),
  ]);
}

export const JSON_CONFIG: ConfigFormat = {
  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, OPTIONS);
    const [first] = errors;
    if (!first) return value === undefined ? {} : value;
    const line = text.slice(0, first.offset).split('\n').length;
    const fault = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
    throw new SyntaxError(`${fault.toLowerCase()} on line ${line}`);
  },
  add(given, section, entry) {
    const text = nodeAt(given, []) ? given : `${given.replace(/[^\n]$/, '$&\n')}{}\n`;
    return nodeAt(text, [section])
      ? insertProperty(text, [section], SERVER_NAME, entry)
      : insertProperty(text, [], section, { [SERVER_NAME]: entry });
  },
  locate: (text, section) => nodeAt(text, [section, SERVER_NAME]),
  remove(given, section) {
    const text = removeProperty(given, [section, SERVER_NAME]);
    const { offset = 0, length = 0 } = nodeAt(text, [section]) ?? {};
    const isEmpty = EMPTY_OBJECT.test(text.slice(offset, offset + length));
    return (isEmpty ? removeProperty(text, [section]) : text).replace(EMPTY_OBJECT, '');
  },
};
