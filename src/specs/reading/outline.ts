import type { Nodes, RootContent } from 'mdast';
import { ProblemError } from '../../interview/problem';
import { oneLine } from '../../interview/words';
import { parseBlocks, shift } from './markdown-tree';
import { findRounds } from './transcript';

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

const MAX_DEPTH = 500;

// The parser's time grows with the square of the quotes and lists that one line opens, and of a run
// of emphasis marks. Past what any writer means, they are read as dots, and every offset stays.
const MARKER_TOO_MANY = /^((?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])){100}[ \t]*)[-*+>\d]/gm;
const MARKS_TOO_MANY = /\*{200,}|_{200,}/g;

function tamed(markdown: string): string {
  return markdown
    .replace(MARKER_TOO_MANY, '$1…')
    .replace(MARKS_TOO_MANY, (marks) => '…'.repeat(marks.length));
}

/** Whatever reads the tree goes down it by recursion. */
function checkDepth(blocks: RootContent[]): void {
  let level = blocks;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    level = level.flatMap((node): RootContent[] => ('children' in node ? node.children : []));
  }
  if (!level[0]) return;
  throw new ProblemError(
    'too-large',
    `The Markdown at line ${lineOf(level[0])} is nested more than ${MAX_DEPTH} deep.`,
    'Flatten it, or put it in a code block.',
  );
}

export function blocksOf(markdown: string): RootContent[] {
  const blocks = parseBlocks(tamed(markdown));
  checkDepth(blocks);
  return blocks;
}

/** Leaves out the rounds of a transcript of ours, which are most of a long spec and never read. */
export function specBlocksOf(markdown: string): RootContent[] {
  const rounds = findRounds(markdown);
  if (!rounds) return blocksOf(markdown);
  const { heading, start, end } = rounds;
  const blocks = blocksOf(markdown.slice(0, start) + markdown.slice(end));
  const index = blocks.findIndex((node) => node.position?.start.offset === heading);
  // What looks like one may stand in a code block.
  if (blocks[index]?.type !== 'heading') return blocksOf(markdown);
  const lines = markdown.slice(start, end).match(/\r\n|\r|\n/g)?.length ?? 0;
  shift(blocks.slice(index + 2), end - start, lines);
  return blocks;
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
export function outline(blocks: readonly RootContent[]): Section[] {
  const sections: Section[] = [];
  for (const node of blocks) {
    if (node.type === 'heading' && node.depth <= 2) {
      sections.push({ title: plainText(node), entries: [] });
    } else {
      sections.at(-1)?.entries.push(...entriesOf(node));
    }
  }
  return sections;
}
