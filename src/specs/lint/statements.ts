import type { ListItem, Nodes, Paragraph, TableRow } from 'mdast';
import { BOX } from '../reading/entries';
import { blocksOf, plainText } from '../reading/outline';
import { splitNote } from '../sources';
import { spanOf, type Span } from './finding';
import { spanOfNode, type Part, type Role } from './parts';

/** A paragraph, a list item's own text or a table's cell. */
export interface Statement {
  part: Part;
  form: 'paragraph' | 'item' | 'subitem' | 'cell';
  /** As plain text. For a cell, its row. */
  text: string;
  /** The text with that of the items under it. */
  detail: string;
  /** What goes when it is removed: for an item, its bullet and the items under it too. */
  whole: Span;
  id: (Span & { name: string }) | undefined;
  wording: Span;
  /** Where its source note ends, or else its wording. */
  end: number;
  /** The wording's source, with code, comments, addresses and quotations blanked. */
  prose: string;
}

const UNREAD: readonly Role[] = ['metadata', 'clarity', 'convergence', 'transcript', 'boilerplate'];

const ID = /^(\*\*|\[)?((?:AC|D|[A-Z]{2,4}-(?:[A-Z]{1,6}-)?)\d+(?:\.\d+)*[a-z]?)(?![\w-])/;
const AFTER_ID = /^[:.]?(?:\*\*|\])?(?:[:.)]| [-–—])?\s+/;
const NOTE = /(?<!\s)\s+[_*]?(\([^()]*\))[_*]?$/;
/** Lines of one paragraph that each start with an id or a label are statements of their own. */
const OWN_LINE = /(?<!\s)\s*\n[ \t]*(?=\*\*[^*\n]+(?::\*\*|\*\*:)|(?:\*\*)?(?:AC|[A-Z]{2,4}-)\d)/g;
/** Spec Kit keeps the user's request after "Input". */
const QUOTED = /"[^"]*"|“[^“”]*”|~~[^~]+~~|https?:\/\/\S+|^\*\*Input\*\*:[^]*/g;

function verbatimSpans(node: Nodes): Span[] {
  if (['inlineCode', 'image', 'link', 'linkReference'].includes(node.type)) {
    return [spanOfNode(node)];
  }
  if (node.type === 'html') return node.value.startsWith('<!--') ? [spanOfNode(node)] : [];
  return 'children' in node ? node.children.flatMap(verbatimSpans) : [];
}

function proseOf(source: string, { start, end }: Span, node: Nodes): string {
  const blank = (length: number): string => '·'.repeat(length);
  let prose = '';
  for (const span of verbatimSpans(node)) {
    const at = start + prose.length;
    if (span.start < at || span.end > end) continue;
    prose += source.slice(at, span.start) + blank(span.end - span.start);
  }
  prose += source.slice(start + prose.length, end);
  return prose.replace(QUOTED, ({ length }) => blank(length));
}

type Anatomy = Pick<Statement, 'id' | 'wording' | 'end' | 'prose'>;

function anatomyOf(source: string, span: Span, node: Nodes): Anatomy {
  const written = source.slice(span.start, span.end);
  let start = span.start + (BOX.exec(written)?.[0].length ?? 0);
  const [lead = '', opening = '', name] = ID.exec(source.slice(start, span.end)) ?? [];
  const gap = AFTER_ID.exec(source.slice(start + lead.length, span.end))?.[0];
  const hasId = name !== undefined && gap !== undefined;
  const id = hasId ? { name, start: start + opening.length, end: start + lead.length } : undefined;
  // Emphasis that goes on past the id has to be replaced whole.
  if (hasId && (opening === '' || /[*\]]/.test(gap))) start += lead.length + gap.length;
  const [note = '', inner = ''] = NOTE.exec(source.slice(start, span.end)) ?? [];
  const wording = { start, end: span.end - (splitNote(inner).note === '' ? 0 : note.length) };
  return { id, wording, end: span.end, prose: proseOf(source, wording, node) };
}

function ofParagraph(source: string, part: Part, node: Paragraph): Statement[] {
  const { start, end } = spanOfNode(node);
  const breaks = [...source.slice(start, end).matchAll(OWN_LINE)].map((at) => spanOf(at, start));
  return [start, ...breaks.map((each) => each.end)].map((from, index) => {
    const whole = { start: from, end: breaks[index]?.start ?? end };
    const nodes = breaks.length === 0 ? [node] : blocksOf(source.slice(whole.start, whole.end));
    const text = nodes.map(plainText).join(' ');
    return {
      part,
      form: 'paragraph',
      text,
      detail: text,
      whole,
      ...anatomyOf(source, whole, node),
    };
  });
}

function ofItem(source: string, part: Part, item: ListItem): Statement[] {
  const [own, ...rest] = item.children.flatMap((child) => ofNode(source, part, child));
  if (!own) return [];
  return [
    { ...own, form: 'item', detail: plainText(item), whole: spanOfNode(item) },
    ...rest.map((each): Statement => (each.form === 'cell' ? each : { ...each, form: 'subitem' })),
  ];
}

function ofRow(source: string, part: Part, row: TableRow): Statement[] {
  const text = plainText(row);
  return row.children.flatMap((cell): Statement[] => {
    const [first, last] = [cell.children[0], cell.children.at(-1)];
    if (!first || !last) return [];
    const span = { start: spanOfNode(first).start, end: spanOfNode(last).end };
    const anatomy = anatomyOf(source, span, cell);
    return [{ part, form: 'cell', text, detail: text, whole: spanOfNode(row), ...anatomy }];
  });
}

function ofNode(source: string, part: Part, node: Nodes): Statement[] {
  if (node.type === 'paragraph') return ofParagraph(source, part, node);
  if (node.type === 'list') return node.children.flatMap((item) => ofItem(source, part, item));
  if (node.type !== 'table') return [];
  return node.children.slice(1).flatMap((row) => ofRow(source, part, row));
}

/** What the spec itself says. Code blocks, block quotes, transcripts and metadata are left out. */
export function statementsOf(source: string, parts: readonly Part[]): Statement[] {
  return parts
    .filter(({ role }) => !UNREAD.includes(role))
    .flatMap((part) => part.blocks.flatMap((node) => ofNode(source, part, node)));
}

/** The statement without its box, id and source note, as plain text. */
export function wordsOf({ text, id }: Statement): string {
  const unboxed = splitNote(text).text.replace(BOX, '');
  return id ? unboxed.replace(id.name, '').replace(/^[[\]:.)\s–—-]+/, '') : unboxed;
}
