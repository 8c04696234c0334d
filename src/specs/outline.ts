import type { Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import { oneLine } from '../interview/words';

/** A paragraph or a list item, as plain text with its code spans. */
export interface Entry {
  text: string;
  line: number;
}

export interface Section {
  title: string;
  entries: Entry[];
}

const SEPARATORS: Partial<Record<Nodes['type'], string>> = {
  list: ' ',
  listItem: ' ',
  blockquote: ' ',
  table: ' ',
  tableRow: ' | ',
};

export function blocksOf(markdown: string): RootContent[] {
  const options = { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] };
  return fromMarkdown(markdown, options).children;
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

/** Plain text with its code spans and line breaks, and without comments. */
export function textOf(node: Nodes): string {
  if (node.type === 'inlineCode') return `\`${node.value}\``;
  if (node.type === 'break') return '\n';
  if (node.type === 'image') return `${node.alt ?? ''} (${node.url})`;
  if (node.type === 'html') {
    return node.value.replace(/<!--[^]*?(?:-->|$)|<\/?(?:details|summary)>|<br ?\/?>/gi, ' ');
  }
  if ('value' in node) return node.value;
  if (!('children' in node)) return '';
  const text = node.children.map(textOf).join(SEPARATORS[node.type] ?? '');
  return node.type === 'link' && !node.url.endsWith(text) ? `${text} (${node.url})` : text;
}

export function plainText(node: Nodes): string {
  return oneLine(textOf(node));
}

function entriesOf(node: Nodes): Entry[] {
  if (node.type === 'list' || node.type === 'table') return node.children.flatMap(entriesOf);
  const text = plainText(node);
  return text === '' ? [] : [{ text, line: lineOf(node) }];
}

/** The sections under a document's top two levels of heading. */
export function outline(markdown: string): Section[] {
  const sections: Section[] = [];
  for (const node of blocksOf(markdown)) {
    if (node.type === 'heading' && node.depth <= 2) {
      sections.push({ title: plainText(node), entries: [] });
    } else {
      sections.at(-1)?.entries.push(...entriesOf(node));
    }
  }
  return sections;
}
