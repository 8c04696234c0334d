import type { RootContent } from 'mdast';
import { bulletList } from '../markdown-builder';
import type { PartRole } from '../spec-layouts';
import {
  createEntry,
  itemEntries,
  nodeWording,
  paragraphEntries,
  rowEntries,
  scenarioEntries,
  withLeads,
} from './block-entries';
import { nodeSource, plainText, type Wording } from './node-text';
import { ancestry, type SpecDocument, type SpecPart } from './spec-document';
import {
  CHECKBOX_PATTERN,
  composeWording,
  dropMatch,
  hasOwnMark,
  isPlaceholder,
  isStruckOut,
  textAsWording,
  withoutMarks,
  type SpecEntry,
} from './spec-entry';

/** A heading that is itself a statement, with all that stands under it as its details. */
const STATEMENT_HEADING = /^(?:scenario|requirement)(?: outline)?(?: \d+)?:/i;
const STEP = /^(given|when|then|and|but)\b/i;

/** "The tool must never:" governs the list below it. A finished sentence does so only if it points there. */
export function isLeadIn({ form, head }: SpecEntry): boolean {
  if (form !== 'paragraph' || hasOwnMark(head.text) || isPlaceholder(head.text)) return false;
  return !/[.!?。]$/.test(head.text) || /\b(?:following|these|below)\b/i.test(head.text);
}

function continuesScenario(entry: SpecEntry, above: SpecEntry): boolean {
  const step = STEP.exec(entry.head.text)?.[1]?.toLowerCase();
  if (step === undefined || step === 'given' || !STEP.test(withoutMarks(above.head).text))
    return false;
  if (step !== 'when') return true;
  return !/\b(?:when|then)\b/i.test(
    [above.head, ...above.details].map(({ text }) => text).join(' '),
  );
}

export function absorb(owner: SpecEntry, { leads, head, details, form, end }: SpecEntry): void {
  const { text, markdown } = composeWording(leads, dropMatch(head, CHECKBOX_PATTERN), details);
  owner.details.push({
    text,
    markdown: form === 'item' || form === 'row' ? bulletList([markdown]) : markdown,
  });
  owner.end = end;
}

function blockEntries(source: string, node: RootContent): SpecEntry[] {
  switch (node.type) {
    case 'list':
      return node.children.flatMap((item) => itemEntries(source, item));
    case 'table':
      return rowEntries(source, node);
    case 'paragraph':
      return paragraphEntries(source, node);
    case 'blockquote':
      return parseEntries(source, node.children);
    case 'code': {
      const scenarios = scenarioEntries(source, node);
      return scenarios.length > 0
        ? scenarios
        : [createEntry('code', node, nodeWording(source, node))];
    }
    default:
      return [createEntry('paragraph', node, textAsWording(plainText(node)))];
  }
}

/** A code block belongs to the statement above it. */
function splitBlocks(source: string, blocks: readonly RootContent[]): SpecEntry[] {
  const entries: SpecEntry[] = [];
  let previous: RootContent | undefined;
  for (const node of blocks) {
    const found = blockEntries(source, node).filter(
      ({ head, details }) => head.text !== '' || details.length > 0,
    );
    if (found.length === 0) continue;
    const last = entries.at(-1);
    const isSeries = found[0]?.form !== 'paragraph' && (node.type !== 'code' || found.length > 1);
    const lead =
      isSeries && last && previous?.type === 'paragraph' && isLeadIn(last)
        ? entries.pop()
        : undefined;
    for (const entry of found) {
      const above = entries.at(-1);
      const isDetail =
        (entry.form === 'code' && entry.details.length === 0) || node.type === 'definition';
      if (above && isDetail) absorb(above, entry);
      else
        entries.push(
          lead ? withLeads(entry, [composeWording(lead.leads, lead.head, lead.details)]) : entry,
        );
    }
    previous = node;
  }
  return entries;
}

/** The statements among some blocks. Given, When and Then on lines of their own make one. */
export function parseEntries(source: string, blocks: readonly RootContent[]): SpecEntry[] {
  const entries: SpecEntry[] = [];
  for (const entry of splitBlocks(source, blocks)) {
    const above = entries.at(-1);
    if (!above || !continuesScenario(entry, above)) entries.push(entry);
    else if (above.details.length + entry.details.length > 0) absorb(above, entry);
    else extendHead(above, entry);
  }
  return entries;
}

/** Makes a line part of the one above it. */
function extendHead(above: SpecEntry, { head, headSpan, end }: SpecEntry): void {
  above.head = {
    text: `${above.head.text} ${head.text}`,
    markdown: `${above.head.markdown}\n${head.markdown}`,
  };
  above.headSpan = { start: above.headSpan.start, end: headSpan.end };
  above.end = end;
}

export function headingWording({ text }: SpecDocument, { heading, title }: SpecPart): Wording {
  const written = heading ? nodeSource(text, heading) : '';
  return {
    text: title,
    markdown: written
      .replace(/^#+\s*|\s+#+$|\n\s*[-=]+\s*$/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  };
}

function asLeadIn({ text, markdown }: Wording): Wording {
  return text.endsWith(')') ? { text: `${text}:`, markdown: `${markdown}:` } : { text, markdown };
}

/** The headings that say more of a part than its role: sub-headings, and sections of the author's own. */
function governingHeadings(document: SpecDocument, part: SpecPart): Wording[] {
  const governs = ({ naming, role, title }: SpecPart): boolean =>
    naming === 'qualified' ||
    (naming === 'inherited' && role !== 'story' && title !== '' && !STATEMENT_HEADING.test(title));
  return ancestry(part)
    .filter(governs)
    .reverse()
    .map((each) => asLeadIn(withoutMarks(headingWording(document, each))));
}

function isOneStatement(part: SpecPart, entries: readonly SpecEntry[]): boolean {
  if (part.naming !== 'inherited' || !part.heading) return false;
  if (STATEMENT_HEADING.test(part.title) || hasOwnMark(part.title)) return true;
  return entries.length === 0 && !part.hasSubparts;
}

/** A part's statements, each with the headings that govern it. Struck-out ones are among them. */
export function partEntries(document: SpecDocument, part: SpecPart): SpecEntry[] {
  const entries = parseEntries(document.text, part.blocks);
  if (!part.heading || !isOneStatement(part, entries)) {
    const leads = governingHeadings(document, part);
    return entries.map((entry) => withLeads(entry, leads));
  }
  const whole = createEntry('heading', part.heading, headingWording(document, part));
  const steps = splitBlocks(document.text, part.blocks);
  for (const entry of steps.filter((each) => !isStruckOut(each))) absorb(whole, entry);
  const leads = part.parent ? governingHeadings(document, part.parent) : [];
  return [withLeads(whole, leads), ...steps.filter(isStruckOut)];
}

export function roleEntries(document: SpecDocument, role: PartRole): SpecEntry[] {
  return document.parts
    .filter((part) => part.role === role)
    .flatMap((part) => partEntries(document, part));
}
