import type { ListItem, Nodes, RootContent, Table } from 'mdast';
import { oneLine } from '../../common/text-helpers';
import { nodeLine, plainText, nodeText, type OutlineEntry } from './markdown-outline';

export const CHECKBOX_PATTERN = /^(?:\[[ xX✓]?\]|[☐☑☒✅])\s*/u;
export const CRITERION_ID_PATTERN = /^\[?AC[- ]?(\d+)(?!\.\d)\]?(?:[:.)]| [-–—])?(?: |$)/i;

const TYPED_BULLET = /^[•◦▪‣·–—]\s*/;
const NOTHING_SAID = /^\(?(?:none(?: stated)?|n\/a)\.?\)?$/i;

function toEntry(node: Nodes): OutlineEntry {
  return { text: plainText(node), line: nodeLine(node) };
}

function isOwnEntry(text: string): boolean {
  return CHECKBOX_PATTERN.test(text) || CRITERION_ID_PATTERN.test(text);
}

function lead(text: string, rest: string): string {
  if (text === '' || rest === '') return text + rest;
  return /[.:;!?)]$/.test(text) ? `${text} ${rest}` : `${text}: ${rest}`;
}

/** Nested bullets are details of their parent, unless they have a box or an id of their own. */
function itemEntries(item: ListItem): OutlineEntry[] {
  const own = item.children.filter(({ type }) => type !== 'list');
  const text = oneLine(own.map(nodeText).join(' '));
  const nested = item.children.flatMap((child) =>
    child.type === 'list' ? child.children.flatMap(itemEntries) : [],
  );
  const separate = nested.filter((entry) => isOwnEntry(entry.text));
  const details = nested.filter((entry) => !isOwnEntry(entry.text)).map((entry) => entry.text);
  const isGroupName = separate.length > 0 && details.length === 0 && isIntroduction(own[0]);
  if (isGroupName && !isOwnEntry(text)) return separate;
  // The source note stays last.
  const [, body = text, note = ''] = /^(.*)( \((?:D\d|idea|proposed)[^()]*\))$/.exec(text) ?? [];
  return [{ text: lead(body, details.join('; ')) + note, line: nodeLine(item) }, ...separate];
}

function isIntroduction(node: Nodes | undefined): boolean {
  if (node?.type !== 'paragraph') return false;
  const isBold = node.children.length === 1 && node.children[0]?.type === 'strong';
  return isBold || plainText(node).endsWith(':');
}

/** A list that Markdown does not know as one, such as lines that start with "•" or "AC1". */
function typedEntries(node: Nodes): OutlineEntry[] {
  const entries: OutlineEntry[] = [];
  for (const [index, part] of nodeText(node)
    .split(/\r\n|\r|\n/)
    .entries()) {
    const text = oneLine(part);
    const last = entries.at(-1);
    const isNew = TYPED_BULLET.test(text) || isOwnEntry(text);
    if (last && !isNew) last.text += last.text === '' || text === '' ? text : ` ${text}`;
    else entries.push({ text: text.replace(TYPED_BULLET, ''), line: nodeLine(node) + index });
  }
  return entries;
}

/** The cells of each row, the header first. */
export function tableRows(table: Table): string[][] {
  return table.children.map((row) => row.children.map(plainText));
}

function blockEntries(node: RootContent, next: RootContent | undefined): OutlineEntry[] {
  if (node.type === 'list') return node.children.flatMap(itemEntries);
  if (node.type === 'blockquote') return parseEntries(node.children);
  if (node.type === 'table') {
    return node.children.slice(1).map((row) => {
      const cells = row.children.map(plainText).filter((cell, at) => at > 0 || !/^\d+$/.test(cell));
      return { text: cells.filter(Boolean).join(' — '), line: nodeLine(row) };
    });
  }
  if (node.type !== 'paragraph') return [];
  const introduces = isIntroduction(node) && (next?.type === 'list' || next?.type === 'table');
  return introduces && !isOwnEntry(plainText(node)) ? [] : typedEntries(node);
}

/** A section's statements. A code block belongs to the statement above it. */
export function parseEntries(blocks: readonly RootContent[]): OutlineEntry[] {
  const entries: OutlineEntry[] = [];
  let headed: OutlineEntry | undefined;
  for (const [index, node] of blocks.entries()) {
    if (node.type === 'heading') {
      headed = CRITERION_ID_PATTERN.test(plainText(node)) ? toEntry(node) : undefined;
      if (headed) entries.push(headed);
      continue;
    }
    const isCode = node.type === 'code';
    const found = isCode ? typedEntries(node) : blockEntries(node, blocks[index + 1]);
    const owner = headed ?? (isCode ? entries.at(-1) : undefined);
    const details = found.map(({ text }) => text.replace(CHECKBOX_PATTERN, '')).join('; ');
    if (owner) owner.text = lead(owner.text, details);
    else for (const entry of found) entries.push(entry);
  }
  return entries.filter(({ text }) => text !== '' && !NOTHING_SAID.test(text));
}
