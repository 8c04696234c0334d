import type { List, Nodes, RootContent, Table } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';

// The parser holds hundreds of bytes for each one that it reads, and slows down as they add up. So it
// reads a window at a time. Each window starts at the block, item or row that the last one ended in.

const WINDOW = 2048;
/** A link's definition holds for the whole text. */
const DEFINITION = /^[ \t>*+\d.)-]*\[(?:[^\]\\]|\\[^]){1,999}\]:/m;
const OPTIONS = { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] };

type Point = NonNullable<Nodes['position']>['start'];

/** The start of a line. */
interface LineStart {
  offset: number;
  line: number;
}

interface Cursor extends LineStart {
  /** The list or table that goes on here. */
  open?: List | Table;
}

function* walkNodes(blocks: readonly Nodes[]): Generator<Nodes> {
  const waiting = [...blocks];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    if ('children' in node) for (const child of node.children) waiting.push(child);
  }
}

function lineStart(text: string, node: Nodes): LineStart {
  const { line = 1, offset: start = 0 } = node.position?.start ?? {};
  let offset = start;
  while (offset > 0 && !/[\r\n]/.test(text.charAt(offset - 1))) offset--;
  return { offset, line };
}

/** Moves blocks down their text by whole lines. */
export function shiftPositions(
  blocks: RootContent[],
  characters: number,
  lines: number,
): RootContent[] {
  const moved = ({ line, column, offset = 0 }: Point): Point => ({
    line: line + lines,
    column,
    offset: offset + characters,
  });
  for (const node of walkNodes(blocks)) {
    node.position &&= { start: moved(node.position.start), end: moved(node.position.end) };
  }
  return blocks;
}

function parse(source: string): RootContent[] {
  return fromMarkdown(source, OPTIONS).children;
}

/** Rows are rows only under their table's header and its line of dashes. */
function tableHeader(text: string, open: Cursor['open']): string {
  const row = open?.type === 'table' ? open.children[1] : undefined;
  if (!open || !row) return '';
  return text.slice(lineStart(text, open).offset, lineStart(text, row).offset);
}

function readWindow(text: string, { offset, line, open }: Cursor, end: number): RootContent[] {
  const header = tableHeader(text, open);
  const blocks = parse(header + text.slice(offset, end));
  return shiftPositions(blocks, offset - header.length, line - (header === '' ? 1 : 3));
}

/** Gives an open list or table its further items or rows. */
function extend(open: List | Table, more: RootContent | undefined): void {
  if (open.type === 'list' && more?.type === 'list') {
    for (const item of more.children) open.children.push(item);
    open.spread ||= more.spread;
  } else if (open.type === 'table' && more?.type === 'table') {
    for (const row of more.children.slice(1)) open.children.push(row);
  }
  if (open.position && more?.position) open.position.end = more.position.end;
}

function isSeries(node: RootContent | undefined): node is List | Table {
  return node?.type === 'list' || node?.type === 'table';
}

/** What a line starts can depend on the line above it, and in or after code on lines further up. */
function startsAfresh(block: RootContent, before: RootContent | undefined): boolean {
  const gap = (block.position?.start.line ?? 0) - (before?.position?.end.line ?? Infinity);
  return gap > 1 && block.type !== 'code' && before?.type !== 'code';
}

/** Takes off the end what the next lines may change, and says where that begins, if not all may. */
function dropUnfinishedTail(
  text: string,
  blocks: RootContent[],
): (LineStart & { isInside: boolean }) | undefined {
  const last = blocks.at(-1);
  const isInside = isSeries(last) && last.children.length > 2;
  const index = blocks.findLastIndex((block, at) => startsAfresh(block, blocks[at - 1]));
  const cut = isInside ? last.children.pop() : index > 0 ? blocks.splice(index)[0] : undefined;
  return cut && { ...lineStart(text, cut), isInside };
}

/** The same blocks as one parse would give. */
export function parseInChunks(text: string, window = WINDOW): RootContent[] {
  if (DEFINITION.test(text)) return parse(text);
  const blocks: RootContent[] = [];
  let cursor: Cursor | undefined = { offset: 0, line: 1 };
  let size = window;
  while (cursor) {
    const end: number = text.indexOf('\n', cursor.offset + size) + 1 || text.length;
    const read = readWindow(text, cursor, end);
    const next = end < text.length ? dropUnfinishedTail(text, read) : undefined;
    const isTooShort = !next && end < text.length;
    size = isTooShort ? size * 4 : window;
    if (isTooShort) continue;
    if (cursor.open) extend(cursor.open, read.shift());
    for (const block of read) blocks.push(block);
    const last = blocks.at(-1);
    cursor = next && { ...next, open: next.isInside && isSeries(last) ? last : undefined };
  }
  return blocks;
}
