import { isMap, isNode, isScalar, isSeq, parseDocument, type Node } from 'yaml';
import { oneLine } from '../../common/text-helpers';
import type { TextSpan } from '../parser/markdown-blocks';
import { foldKey } from '../parser/seed-file';
import { applyEdits, insertAt, type TextEdit } from './text-edits';

// A YAML library would write the whole file anew, in its own style. These edit only the place.

export function findValue(text: string, key: string): Node | undefined {
  const root = parseDocument(text, { schema: 'failsafe' }).contents;
  const pair = isMap(root)
    ? root.items.find((each) => foldKey(String(each.key)) === foldKey(key))
    : undefined;
  return isNode(pair?.value) ? pair.value : undefined;
}

export function valueSpan(text: string, node: Node): TextSpan {
  const [start = 0, end = 0] = node.range ?? [];
  return { start, end: start + text.slice(start, end).trimEnd().length };
}

function appendAtEnd(text: string, lines: string): string {
  return applyEdits(text, [
    insertAt(text.length, `${/(?:^|\n)$/.test(text) ? '' : '\n'}${lines}\n`),
  ]);
}

function endOfLine(text: string, offset: number): number {
  return offset + (/^.*/.exec(text.slice(offset))?.[0].length ?? 0);
}

function extendList(text: string, list: Node, entries: readonly string[]): TextEdit {
  const { start, end } = valueSpan(text, list);
  const quoted = entries.map((entry) => JSON.stringify(entry));
  if (isSeq(list) && list.flow) {
    const last = list.items.findLast(isNode);
    return insertAt(
      last ? valueSpan(text, last).end : start + 1,
      `${last ? ', ' : ''}${quoted.join(', ')}`,
    );
  }
  if (isSeq(list)) {
    const indent = ' '.repeat(start - text.lastIndexOf('\n', start) - 1);
    return insertAt(endOfLine(text, end), quoted.map((entry) => `\n${indent}- ${entry}`).join(''));
  }
  const [, indent, bullet = ''] = /\n( +)(- )?/.exec(text.slice(start, end)) ?? [];
  if (isScalar(list) && list.type === 'BLOCK_LITERAL' && indent) {
    return insertAt(end, entries.map((entry) => `\n${indent}${bullet}${oneLine(entry)}`).join(''));
  }
  const own =
    isScalar(list) && String(list.value) !== '' ? [JSON.stringify(String(list.value).trim())] : [];
  return {
    start,
    end,
    insert: `${text[start - 1] === ':' ? ' ' : ''}[${[...own, ...quoted].join(', ')}]`,
  };
}

/** Adds the entries that the seed does not have yet. */
export function appendToSeedList(text: string, key: string, entries: readonly string[]): string {
  const fresh = entries.filter((entry) => !text.includes(JSON.stringify(entry).slice(1, -1)));
  if (fresh.length === 0) return text;
  const list = findValue(text, key);
  if (list) return applyEdits(text, [extendList(text, list, fresh)]);
  return appendAtEnd(
    text,
    [`${key}:`, ...fresh.map((entry) => `  - ${JSON.stringify(entry)}`)].join('\n'),
  );
}

export function setSeedGoal(text: string, goal: string): string {
  const old = findValue(text, 'goal');
  if (!old) return appendAtEnd(text, `goal: ${JSON.stringify(goal)}`);
  const span = valueSpan(text, old);
  return applyEdits(text, [
    { ...span, insert: `${text[span.start - 1] === ':' ? ' ' : ''}${JSON.stringify(goal)}` },
  ]);
}
