import type { Code, ListItem, Nodes, Paragraph, RootContent, Table } from 'mdast';
import { oneLine } from '../../common/text-helpers';
import { bulletList, fencedBlock } from '../markdown-builder';
import { pointsOn, withLeads } from './lead-ins';
import { isDefinition, nodeLine, nodeSpan, parseMarkdown, type TextSpan } from './markdown-blocks';
import { nodeSource, plainText, restoreLiteralMarks, type Wording } from './node-text';
import {
  composeWording,
  dropMatch,
  hasOwnMark,
  isStruckOut,
  textAsWording,
  withoutMarks,
  type SpecEntry,
} from './spec-entry';
import { hasUnstruckWords, isStruckText, withoutStrikeMarks } from './struck-text';

const TYPED_BULLET = /^[•◦▪‣·–—]\s*/;
const RUN_IN_LABEL = /^\*\*[^*\n]+(?::\*\*|\*\*:)/;
/** Lines shorter than this were not broken by wrapping. */
const SHORT_LINE = 60;
const SCENARIO_LINE = /^[ \t]*Scenario(?: Outline)?:/gm;

export function nodeWording(source: string, node: Nodes): Wording {
  // A paragraph's source includes the spaces at its end, which would hide a note there.
  const markdown = nodeSource(source, node).trimEnd();
  if (node.type !== 'code') return { text: plainText(node), markdown };
  const fenced = /^\s{0,3}(?:```|~~~)/.test(markdown)
    ? closeFence(markdown)
    : fencedBlock(node.value);
  return { text: fenced, markdown: fenced };
}

/** A block that its author left open would swallow whatever is put after it. */
function closeFence(block: string): string {
  const fence = /`{3,}|~{3,}/.exec(block)?.[0] ?? '```';
  const lines = block.trim().split('\n');
  const isClosed = lines.length > 1 && lines.at(-1)?.trim().startsWith(fence);
  return [...lines, ...(isClosed ? [] : [fence])].join('\n');
}

export function createEntry(form: SpecEntry['form'], node: Nodes, head: Wording): SpecEntry {
  const span = nodeSpan(node);
  return { ...span, form, line: nodeLine(node), leads: [], head, headSpan: span, details: [] };
}

function asDetail({ leads, head, details }: SpecEntry): Wording {
  const { text, markdown } = composeWording(leads, head, details);
  return { text, markdown: bulletList([markdown]) };
}

/** Nested bullets are details of their parent, unless they have a box or an id of their own. */
export function itemEntries(source: string, item: ListItem): SpecEntry[] {
  const [first] = item.children;
  const hasHead = first?.type === 'paragraph';
  const head = hasHead ? nodeWording(source, first) : { text: '', markdown: '' };
  const details: Wording[] = [];
  const separate: SpecEntry[] = [];
  // A statement outlives a struck-out parent, unless that was its lead-in.
  const isGone = isStruckOut({ head, leads: [] }) && !pointsOn(head.text);
  const leads = isGone ? [] : [withoutMarks(head)];
  for (const child of item.children.slice(hasHead ? 1 : 0)) {
    if (isDefinition(child)) continue;
    if (child.type !== 'list') {
      details.push(nodeWording(source, child));
      continue;
    }
    for (const nested of child.children.flatMap((each) => itemEntries(source, each))) {
      if (hasOwnMark(nested.head.text) || isStruckOut(nested))
        separate.push(withLeads(nested, leads));
      else details.push(asDetail(nested));
    }
  }
  const entry = { ...createEntry('item', item, head), headSpan: nodeSpan(first ?? item), details };
  const isGroupName =
    !isGone &&
    details.length === 0 &&
    !hasOwnMark(head.text) &&
    separate.some((each) => !isStruckOut(each));
  return isGroupName ? separate : [entry, ...separate];
}

/** Each row is read with its columns' names. A column that only numbers the rows is left out. */
export function rowEntries(source: string, { children: [header, ...rows] }: Table): SpecEntry[] {
  const cellWording = (cell: Nodes): Wording => ({
    text: plainText(cell),
    markdown: nodeSource(source, cell)
      .replace(/^\s*\||(?<!\\)\|\s*$/g, '')
      .trim(),
  });
  const names = header?.children.map(cellWording) ?? [];
  if (header && rows.length === 0)
    return [createEntry('row', header, textAsWording(plainText(header)))];
  return rows.map((row) => {
    const cells = row.children
      .map(cellWording)
      .map((cell, column) => ({ cell, name: names[column] }));
    const [first] = cells;
    const isNumbered =
      /^(?:#|no\.?|id|)$/i.test(first?.name?.text ?? '') && /^\d+\.?$/.test(first?.cell.text ?? '');
    const label = withoutStrikeMarks(first?.cell.text ?? '');
    const id = first && withoutMarks(textAsWording(label)).text === '' ? first.cell.text : '';
    const filled = cells.slice(isNumbered || id ? 1 : 0).filter(({ cell }) => cell.text !== '');
    const isStruckRow = [first, filled[0]].some((each) => isStruckText(each?.cell.markdown ?? ''));
    const isAllStruck = isStruckRow && !filled.some(({ cell }) => hasUnstruckWords(cell.markdown));
    const join = (form: keyof Wording): string => {
      const words = filled
        .map(({ cell, name }) => [name?.[form], cell[form]].filter(Boolean).join(': '))
        .join('; ');
      return `${id} ${isAllStruck && words ? `~~${withoutStrikeMarks(words)}~~` : words}`.trim();
    };
    const head = { text: join('text'), markdown: join('markdown') };
    return { ...createEntry('row', row, head), isStruckRow };
  });
}

function startsStatement(line: string, above: string): boolean {
  if (
    TYPED_BULLET.test(line) ||
    RUN_IN_LABEL.test(line) ||
    /^(?:~~|<(?:del|s|strike)>)/i.test(line) ||
    hasOwnMark(line.replace(/^\*\*/, ''))
  )
    return true;
  const isFinished = /[.!?。]$/.test(above) || (above.length < SHORT_LINE && !/[,:;]$/.test(above));
  return isFinished && /^[\p{Lu}\p{Lo}]/u.test(line);
}

/** People also list things one to a line, with "•", with "AC1" or with no mark at all. */
export function paragraphEntries(source: string, node: Paragraph): SpecEntry[] {
  const { start, end } = nodeSpan(node);
  const groups: (TextSpan & { line: number; lines: string[] })[] = [];
  const lines = source.slice(start, end).matchAll(/(?:^|(?<=[\r\n])[ \t>]*(?=[^\s>]))(.+)/g);
  for (const [index, match] of [...lines].entries()) {
    const [whole, words = ''] = match;
    const lineEnd = start + match.index + whole.length;
    const last = groups.at(-1);
    if (last && !startsStatement(words, last.lines.at(-1)?.trim() ?? '')) {
      last.lines.push(words);
      last.end = lineEnd;
    } else
      groups.push({
        start: lineEnd - words.length,
        end: lineEnd,
        line: nodeLine(node) + index,
        lines: [words],
      });
  }
  return groups.map(({ lines: own, line, ...span }) => {
    const head = groups.length === 1 ? nodeWording(source, node) : parseWording(own.join('\n'));
    const form = TYPED_BULLET.test(head.text) ? 'item' : 'paragraph';
    return {
      ...span,
      form,
      line,
      leads: [],
      head: dropMatch(head, TYPED_BULLET),
      headSpan: span,
      details: [],
    };
  });
}

function parseWording(markdown: string): Wording {
  const nodes: RootContent[] = parseMarkdown(markdown);
  restoreLiteralMarks(markdown, nodes);
  return { text: nodes.map(plainText).join(' '), markdown };
}

/** One entry for each scenario of a Gherkin block, with the feature and background above them. */
export function scenarioEntries(source: string, node: Code): SpecEntry[] {
  const body = nodeWording(source, node).text.split('\n').slice(1, -1).join('\n');
  const starts = [...body.matchAll(SCENARIO_LINE)].map(({ index }) => index);
  const shared = body.slice(0, starts[0]).trimEnd();
  return starts.map((start, index) => {
    const scenario = body.slice(start, starts[index + 1]).trimEnd();
    const code = fencedBlock([shared, scenario].filter(Boolean).join('\n'), node.lang ?? '');
    const name = textAsWording(oneLine(scenario.split('\n', 1).join('')));
    return { ...createEntry('code', node, name), details: [{ text: code, markdown: code }] };
  });
}
