import type { Nodes, RootContent } from 'mdast';
import { ProblemError } from '../../common/problem-error';
import { parseInChunks, shiftPositions } from './chunked-parser';
import { findTranscriptRounds } from './find-transcript';

const MAX_DEPTH = 500;

// The parser's time grows with the square of the quotes and lists that one line opens, and of a run
// of emphasis marks. Past what any writer means, they are read as dots, and every offset stays.
const MARKER_TOO_MANY = /^((?:[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])[ \t])){100}[ \t]*)[-*+>\d]/gm;
const MARKS_TOO_MANY = /\*{200,}|_{200,}/g;

function limitNesting(markdown: string): string {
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
    `The Markdown at line ${nodeLine(level[0])} is nested more than ${MAX_DEPTH} deep.`,
    'Flatten it, or put it in a code block.',
  );
}

export function parseMarkdown(markdown: string): RootContent[] {
  const blocks = parseInChunks(limitNesting(markdown));
  checkDepth(blocks);
  return blocks;
}

/** Leaves out the rounds of a transcript of ours, which are most of a long spec and never read. */
export function parseSpecMarkdown(markdown: string): RootContent[] {
  const rounds = findTranscriptRounds(markdown);
  if (!rounds) return parseMarkdown(markdown);
  const { heading, start, end } = rounds;
  const blocks = parseMarkdown(markdown.slice(0, start) + markdown.slice(end));
  const index = blocks.findIndex((node) => node.position?.start.offset === heading);
  // What looks like one may stand in a code block.
  if (blocks[index]?.type !== 'heading') return parseMarkdown(markdown);
  const lines = markdown.slice(start, end).match(/\r\n|\r|\n/g)?.length ?? 0;
  shiftPositions(blocks.slice(index + 2), end - start, lines);
  return blocks;
}

/** The definition of a link or a footnote, which serves the whole text wherever it stands. */
export function isDefinition({ type }: Nodes): boolean {
  return type === 'definition' || type === 'footnoteDefinition';
}

export function nodeLine(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

/** Offsets into a text. The end is the first character left out. */
export interface TextSpan {
  start: number;
  end: number;
}

export function nodeSpan({ position }: Nodes): TextSpan {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}
