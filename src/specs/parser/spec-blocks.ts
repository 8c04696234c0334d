import type { FootnoteDefinition, Heading, Paragraph, RootContent } from 'mdast';
import { namedRole } from '../spec-layouts';
import { shiftPositions } from './chunked-parser';
import { nodeSpan, parseMarkdown, parseSpecMarkdown } from './markdown-blocks';
import { restoreLiteralMarks } from './node-text';

/** A label such as `**Goal**` ranks below every real heading. */
export const LABEL_DEPTH = 7;

/** A block at the top level of a spec. With a `depth`, it is a heading or a label. */
export interface SpecBlock {
  node: RootContent;
  depth?: number;
}

const FRONT_MATTER = /^ ?---[ \t]*\r?\n[\w-]+:[^]*?\n---[ \t]*(?=\r?\n|$)/;
/** `**Q:**`, `**A:**` and `**Idea:**` belong to a transcript. */
const BOLD_LINE = /^\*\*(?!(?:Q|A|Idea):)(?=\S)[^*]{1,80}\*\*:?(?: \*?\([^()]*\)\*?:?)?\s*$/;
const UNSPACED_HEADING = /^#{1,6}(?=\p{L})/u;
/** A line that starts in the first column, and is not a list item, a quote, a row or a fence. */
const PLAIN_LINE = /^(?![\s>|<`~]|[-*+] |\d+[.)] |#+ ).{2,400}$/gm;
/** A list, or the heading or label of a group of lists. */
const LIST_FOLLOWS =
  /\r?\n(?:[ \t]*\r?\n)?(?:[ \t]*(?:[-*+]|\d+[.)]) |#{3,6} |(?:\*\*.{1,80}\*\*:?|\p{L}.{0,40}:)[ \t]*$)/muy;
/** With its wrapped lines and its indented paragraphs. */
const FOOTNOTE = /^\[\^[^\]\s]+\]:.*(?:(?:\r?\n){1,2}(?: {2,}|\t)[^\s`~].*|\r?\n[a-z].*)*/gm;

export function frontMatterLength(text: string): number {
  return FRONT_MATTER.exec(text.replace(/^\uFEFF/, ' '))?.[0].length ?? 0;
}

/** Blanks what Markdown would misread. Every offset stays. */
function blankMisread(text: string): string {
  const length = frontMatterLength(text);
  const matter = text.slice(0, length).replace(/[^\r\n]/g, ' ');
  return matter + text.slice(length).replace(/[\uFEFF\u00A0\u2007\u202F\u3000]/g, ' ');
}

function labelDepth(line: string): number | undefined {
  if (BOLD_LINE.test(line)) return LABEL_DEPTH;
  const hashes = UNSPACED_HEADING.exec(line)?.[0].length;
  const isLabel = hashes !== undefined || (line.length < 60 && line.trimEnd().endsWith(':'));
  return isLabel && namedRole(line) ? (hashes ?? LABEL_DEPTH) : undefined;
}

function introducesList(text: string, line: string, at: number): boolean {
  LIST_FOLLOWS.lastIndex = at + line.length;
  return /:\**\s*$/.test(line) && LIST_FOLLOWS.test(text);
}

function parseLine(line: string, { position }: Heading): Paragraph {
  const [node] = parseMarkdown(line);
  const { offset = 0, line: number = 1 } = position?.start ?? {};
  shiftPositions(node ? [node] : [], offset, number - 1);
  if (node?.type === 'paragraph') return node;
  return { type: 'paragraph', children: [{ type: 'text', value: line }], position };
}

function toFootnote(written: string, heading: Heading): FootnoteDefinition {
  const start = heading.position?.start ?? { line: 1, column: 1 };
  const lines = written.split('\n');
  const end = {
    line: start.line + lines.length - 1,
    column: (lines.at(-1)?.length ?? 0) + 1,
    offset: nodeSpan(heading).start + written.length,
  };
  const identifier = written.slice('[^'.length, written.indexOf(']'));
  return { type: 'footnoteDefinition', identifier, children: [], position: { start, end } };
}

/**
 * Markdown joins a label or a lead-in to the line above it, unless a blank line parts them. So each
 * is hidden behind an empty heading of the same length while the text is parsed, and then put back.
 * So is a footnote, which the parser does not know.
 */
export function parseSpecBlocks(text: string): SpecBlock[] {
  const legible = blankMisread(text);
  const hidden = new Map<number, string>();
  const footnotes = new Map<number, string>();
  const withoutFootnotes = legible.replace(FOOTNOTE, (written: string, at: number) => {
    footnotes.set(at, written);
    return `#${written.slice(1).replace(/[^\r\n]/g, ' ')}`;
  });
  const masked = withoutFootnotes.replace(PLAIN_LINE, (line: string, at: number) => {
    if (labelDepth(line) === undefined && !introducesList(legible, line, at)) return line;
    hidden.set(at, line);
    return '#'.padEnd(line.length);
  });
  const blocks = parseSpecMarkdown(masked).map((node): SpecBlock => {
    const { start, end } = nodeSpan(node);
    if (node.type === 'html') return { node: { ...node, value: legible.slice(start, end) } };
    if (node.type !== 'heading') return { node };
    const footnote = footnotes.get(start);
    if (footnote !== undefined) return { node: toFootnote(footnote, node) };
    const line = hidden.get(start);
    return line === undefined
      ? { node, depth: node.depth }
      : { node: parseLine(line, node), depth: labelDepth(line) };
  });
  restoreLiteralMarks(
    legible,
    blocks.map(({ node }) => node),
  );
  return blocks;
}
