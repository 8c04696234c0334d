import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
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

function textOf(node: Nodes): string {
  if (node.type === 'inlineCode') return `\`${node.value}\``;
  if (node.type === 'break') return ' ';
  if ('value' in node) return node.value;
  if (!('children' in node)) return '';
  const isBlock = node.type === 'list' || node.type === 'listItem' || node.type === 'blockquote';
  const text = node.children.map(textOf).join(isBlock ? ' ' : '');
  return node.type === 'link' && !node.url.endsWith(text) ? `${text} (${node.url})` : text;
}

function entriesOf(node: Nodes): Entry[] {
  if (node.type === 'list') return node.children.flatMap(entriesOf);
  const line = node.position?.start.line ?? 1;
  const text = textOf(node);
  const isTable = node.type === 'paragraph' && text.startsWith('|');
  const parts = isTable ? text.split('\n') : [text];
  return parts
    .map((part, index) => ({ text: oneLine(part), line: line + index }))
    .filter((entry) => entry.text !== '');
}

/** The sections under a document's top two levels of heading. */
export function outline(markdown: string): Section[] {
  const sections: Section[] = [];
  for (const node of fromMarkdown(markdown).children) {
    if (node.type === 'heading' && node.depth <= 2) {
      sections.push({ title: oneLine(textOf(node)), entries: [] });
    } else {
      sections.at(-1)?.entries.push(...entriesOf(node));
    }
  }
  return sections;
}
