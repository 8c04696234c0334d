import type { Nodes, RootContent } from 'mdast';
import { oneLine } from '../../common/text-helpers';
import { nodeSpan } from './markdown-blocks';

/** One piece of a spec, in the two forms that its readers need. */
export interface Wording {
  /** Without escapes or emphasis. It has line breaks only around and inside a code block. */
  text: string;
  /** As the author wrote it. */
  markdown: string;
}

const SEPARATORS: Partial<Record<Nodes['type'], string>> = {
  list: ' ',
  listItem: ' ',
  blockquote: ' ',
  table: ' ',
  tableRow: ' | ',
};

/** Plain text with its code spans and line breaks, and without comments. */
export function nodeText(node: Nodes): string {
  if (node.type === 'inlineCode') return `\`${node.value}\``;
  if (node.type === 'break') return '\n';
  if (node.type === 'image') return `${node.alt ?? ''} (${node.url})`;
  if (node.type === 'html') {
    return node.value.replace(/<!--[^]*?(?:-->|$)|<\/?(?:details|summary)>|<br ?\/?>/gi, ' ');
  }
  if ('value' in node) return node.value;
  if (!('children' in node)) return '';
  const text = node.children.map(nodeText).join(SEPARATORS[node.type] ?? '');
  if (node.type === 'linkReference' && node.referenceType === 'full')
    return `${text} [${node.label ?? ''}]`;
  if (node.type !== 'link' || node.url.endsWith(text)) return text;
  return `${text} (${[node.url, node.title].filter(Boolean).join(' ')})`;
}

export function plainText(node: Nodes): string {
  return oneLine(nodeText(node));
}

/** A node's source, without the indentation and quote marks of what it stands in. */
export function nodeSource(source: string, node: Nodes): string {
  const { start, end } = nodeSpan(node);
  const written = source.slice(start, end);
  if (!/[\r\n]/.test(written)) return written;
  const indent = (node.position?.start.column ?? 1) - 1;
  return written.replace(new RegExp(String.raw`(?:\r\n?|\n)[ \t>]{0,${indent}}`, 'g'), '\n');
}

/** Markdown reads `__init__.py`, `2*3*4` and many globs as emphasis, which nobody meant. */
function isLiteralMark(source: string, node: Nodes): boolean {
  const { start, end } = nodeSpan(node);
  const inner = nodeText(node);
  if (source[start] === '_') return /^\w+$/.test(inner);
  const touchesWord = /[A-Za-z0-9/]/.test(source.charAt(start - 1) + source.charAt(end));
  return touchesWord || /^[./]|\/$/.test(inner);
}

/** A backslash that escapes nothing, or that follows a drive, shows a path or a pattern. */
const LITERAL_BACKSLASH = /(?<!\\)\\[\p{L}\p{N}]|\b[A-Z]:\\\*\./u;

/** Markdown reads `C:\temp\*.csv` as having an escaped star, and so drops that backslash. */
function restoreBackslashes(written: string, value: string): string {
  if (!LITERAL_BACKSLASH.test(written)) return value;
  const words = written.split(/\s+/).filter((word) => LITERAL_BACKSLASH.test(word));
  const byReading = new Map(words.map((word) => [word.replace(/\\([!-/:-@[-`{-~])/g, '$1'), word]));
  return value.replace(/\S+/g, (word) => byReading.get(word) ?? word);
}

/** Turns emphasis and escapes that are really part of a word back into text, in place. */
export function restoreLiteralMarks(source: string, nodes: RootContent[]): void {
  for (const [index, node] of nodes.entries()) {
    if (node.type === 'text') {
      const { start, end } = nodeSpan(node);
      node.value = restoreBackslashes(source.slice(start, end), node.value);
    }
    if (!('children' in node)) continue;
    restoreLiteralMarks(source, node.children);
    if ((node.type !== 'emphasis' && node.type !== 'strong') || !isLiteralMark(source, node))
      continue;
    const mark = source.charAt(nodeSpan(node).start).repeat(node.type === 'strong' ? 2 : 1);
    nodes[index] = { type: 'text', value: mark + nodeText(node) + mark, position: node.position };
  }
}
