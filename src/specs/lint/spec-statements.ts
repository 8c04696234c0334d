import type { ListItem, Nodes, Paragraph, TableRow } from 'mdast';
import { nodeSpan, parseMarkdown, type TextSpan } from '../parser/markdown-blocks';
import { plainText } from '../parser/node-text';
import type { SpecPart } from '../parser/spec-document';
import { CHECKBOX_PATTERN } from '../parser/spec-entry';
import { splitSourceNote } from '../source-notes';
import type { PartRole } from '../spec-layouts';
import { matchSpan } from './lint-finding';

/** A paragraph, a list item's own text or a table's cell. */
export interface SpecStatement {
  part: SpecPart;
  form: 'paragraph' | 'item' | 'subitem' | 'cell';
  /** As plain text. For a cell, its row. */
  text: string;
  /** The text with that of the items under it. */
  detail: string;
  /** What goes when it is removed: for an item, its bullet and the items under it too. */
  whole: TextSpan;
  id: (TextSpan & { name: string }) | undefined;
  wording: TextSpan;
  /** Where its source note ends, or else its wording. */
  end: number;
  /** The wording's source, with code, comments, addresses and quotations blanked. */
  prose: string;
}

const UNREAD: readonly PartRole[] = [
  'metadata',
  'clarity',
  'convergence',
  'transcript',
  'boilerplate',
  'setAside',
];

const ID = /^(\*\*|\[)?((?:AC|D|[A-Z]{2,4}-(?:[A-Z]{1,6}-)?)\d+(?:\.\d+)*[a-z]?)(?![\w-])/;
const AFTER_ID = /^[:.]?(?:\*\*|\])?(?:[:.)]| [-–—])?\s+/;
const NOTE = /(?<!\s)\s+[_*]?(\([^()]*\))[_*]?$/;
/** Lines of one paragraph that each start with an id or a label are statements of their own. */
const OWN_LINE = /(?<!\s)\s*\n[ \t]*(?=\*\*[^*\n]+(?::\*\*|\*\*:)|(?:\*\*)?(?:AC|[A-Z]{2,4}-)\d)/g;
/** Spec Kit keeps the user's request after "Input". */
const QUOTED = /"[^"]*"|“[^“”]*”|~~[^~]+~~|https?:\/\/\S+|^\*\*Input\*\*:[^]*/g;

function verbatimSpans(node: Nodes): TextSpan[] {
  if (['inlineCode', 'image', 'link', 'linkReference'].includes(node.type)) {
    return [nodeSpan(node)];
  }
  if (node.type === 'html') return node.value.startsWith('<!--') ? [nodeSpan(node)] : [];
  return 'children' in node ? node.children.flatMap(verbatimSpans) : [];
}

function maskNonProse(source: string, { start, end }: TextSpan, node: Nodes): string {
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

type StatementSpans = Pick<SpecStatement, 'id' | 'wording' | 'end' | 'prose'>;

function parseSpans(source: string, span: TextSpan, node: Nodes): StatementSpans {
  const written = source.slice(span.start, span.end);
  let start = span.start + (CHECKBOX_PATTERN.exec(written)?.[0].length ?? 0);
  const [lead = '', opening = '', name] = ID.exec(source.slice(start, span.end)) ?? [];
  const gap = AFTER_ID.exec(source.slice(start + lead.length, span.end))?.[0];
  const hasId = name !== undefined && gap !== undefined;
  const id = hasId ? { name, start: start + opening.length, end: start + lead.length } : undefined;
  // Emphasis that goes on past the id has to be replaced whole.
  if (hasId && (opening === '' || /[*\]]/.test(gap))) start += lead.length + gap.length;
  const [note = '', inner = ''] = NOTE.exec(source.slice(start, span.end)) ?? [];
  const wording = { start, end: span.end - (splitSourceNote(inner).note === '' ? 0 : note.length) };
  return { id, wording, end: span.end, prose: maskNonProse(source, wording, node) };
}

function paragraphStatements(source: string, part: SpecPart, node: Paragraph): SpecStatement[] {
  const { start, end } = nodeSpan(node);
  const breaks = [...source.slice(start, end).matchAll(OWN_LINE)].map((at) => matchSpan(at, start));
  return [start, ...breaks.map((each) => each.end)].map((from, index) => {
    const whole = { start: from, end: breaks[index]?.start ?? end };
    const nodes =
      breaks.length === 0 ? [node] : parseMarkdown(source.slice(whole.start, whole.end));
    const text = nodes.map(plainText).join(' ');
    return {
      part,
      form: 'paragraph',
      text,
      detail: text,
      whole,
      ...parseSpans(source, whole, node),
    };
  });
}

function listItemStatements(source: string, part: SpecPart, item: ListItem): SpecStatement[] {
  const [own, ...rest] = item.children.flatMap((child) => nodeStatements(source, part, child));
  if (!own) return [];
  return [
    { ...own, form: 'item', detail: plainText(item), whole: nodeSpan(item) },
    ...rest.map((each): SpecStatement =>
      each.form === 'cell' ? each : { ...each, form: 'subitem' },
    ),
  ];
}

function rowStatements(source: string, part: SpecPart, row: TableRow): SpecStatement[] {
  const text = plainText(row);
  return row.children.flatMap((cell): SpecStatement[] => {
    const [first, last] = [cell.children[0], cell.children.at(-1)];
    if (!first || !last) return [];
    const span = { start: nodeSpan(first).start, end: nodeSpan(last).end };
    const anatomy = parseSpans(source, span, cell);
    return [{ part, form: 'cell', text, detail: text, whole: nodeSpan(row), ...anatomy }];
  });
}

function nodeStatements(source: string, part: SpecPart, node: Nodes): SpecStatement[] {
  if (node.type === 'paragraph') return paragraphStatements(source, part, node);
  if (node.type === 'list')
    return node.children.flatMap((item) => listItemStatements(source, part, item));
  if (node.type !== 'table') return [];
  return node.children.slice(1).flatMap((row) => rowStatements(source, part, row));
}

/** What the spec itself says. Code blocks, block quotes, transcripts and metadata are left out. */
export function extractStatements(source: string, parts: readonly SpecPart[]): SpecStatement[] {
  return parts
    .filter(({ role }) => !UNREAD.includes(role))
    .flatMap((part) => part.blocks.flatMap((node) => nodeStatements(source, part, node)));
}

/** The statement without its box, id and source note, as plain text. */
export function statementText({ text, id }: SpecStatement): string {
  const unboxed = splitSourceNote(text).text.replace(CHECKBOX_PATTERN, '');
  return id ? unboxed.replace(id.name, '').replace(/^[[\]:.)\s–—-]+/, '') : unboxed;
}
