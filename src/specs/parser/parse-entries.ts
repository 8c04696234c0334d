import type { RootContent } from 'mdast';
import { memoize } from '../../common/memoize';
import { bulletList } from '../markdown-builder';
import type { PartRole } from '../spec-layouts';
import { LIST_KEYS } from '../spec-types';
import {
  createEntry,
  itemEntries,
  nodeWording,
  paragraphEntries,
  rowEntries,
  scenarioEntries,
} from './block-entries';
import { entryAsLead, isLeadIn, joinLeads, spreadLeadIns, toLead, withLeads } from './lead-ins';
import { nodeSource, plainText, type Wording } from './node-text';
import { plainEntry } from './parse-lines';
import { ancestry, type SpecDocument, type SpecPart } from './spec-document';
import {
  CHECKBOX_PATTERN,
  composeWording,
  dropMatch,
  hasOwnMark,
  isStruckOut,
  withoutMarks,
  type Lead,
  type SpecEntry,
} from './spec-entry';

/** A heading that is itself a statement, with all that stands under it as its details. */
const STATEMENT_HEADING = /^(?:scenario|requirement)(?: outline)?(?: \d+)?:/i;
const STEP = /^(given|when|then|and|but)\b/i;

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
    case 'definition':
    case 'footnoteDefinition':
      return [];
    default:
      return [createEntry('paragraph', node, plainEntry(plainText(node), 1).head)];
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
      if (above && entry.form === 'code' && entry.details.length === 0) absorb(above, entry);
      else entries.push(lead ? withLeads(entry, [entryAsLead(lead)]) : entry);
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

function headingAsLead(document: SpecDocument, part: SpecPart): Lead {
  const { text, markdown } = withoutMarks(headingWording(document, part));
  const colon = text.endsWith(')') ? ':' : '';
  return toLead({ text: text + colon, markdown: markdown + colon });
}

function isOneStatement(part: SpecPart, entries: readonly SpecEntry[]): boolean {
  if (part.naming !== 'inherited' || !part.heading) return false;
  if (STATEMENT_HEADING.test(part.title) || hasOwnMark(part.title)) return true;
  return entries.length === 0 && !part.hasSubparts;
}

function holdsList({ role }: SpecPart): boolean {
  return LIST_KEYS.some((key) => key === role);
}

/** The lead-in that a part ends with, where that governs the sub-headings below it. */
const findClosingLeads = memoize(({ text, parts }: SpecDocument): Map<SpecPart, Lead> => {
  const subparts = parts.filter((part) => part.naming === 'inherited' && holdsList(part));
  const leads = new Map<SpecPart, Lead>();
  for (const part of new Set(subparts.flatMap(({ parent }) => parent ?? []))) {
    const entries = parseEntries(text, part.blocks);
    const { closing } = spreadLeadIns(entries);
    if (closing.length > 0 && !isOneStatement(part, entries)) leads.set(part, joinLeads(closing));
  }
  return leads;
});

/** True of a heading that says more of a part than its role: a sub-heading, or one of the author's own. */
function governs({ naming, role, title }: SpecPart): boolean {
  if (naming !== 'inherited') return naming === 'qualified';
  return role !== 'story' && title !== '' && !STATEMENT_HEADING.test(title);
}

/** What a part takes from the lead-in above its heading. */
function leadsAbove(document: SpecDocument, { naming, parent }: SpecPart): Lead[] {
  const lead = naming === 'inherited' && parent && findClosingLeads(document).get(parent);
  return lead ? [lead] : [];
}

/** The headings that govern a part's statements, and the lead-ins above those, outermost first. */
export function governingLeads(document: SpecDocument, part: SpecPart | undefined): Lead[] {
  return (part ? ancestry(part) : [])
    .reverse()
    .flatMap((each) => [
      ...leadsAbove(document, each),
      ...(governs(each) ? [headingAsLead(document, each)] : []),
    ]);
}

function listedEntries(document: SpecDocument, part: SpecPart, all: SpecEntry[]): SpecEntry[] {
  if (!holdsList(part)) return all;
  const { entries, closing } = spreadLeadIns(all);
  return findClosingLeads(document).has(part) ? entries : [...entries, ...closing];
}

/** A part's statements, each with the headings that govern it. Struck-out ones are among them. */
export function partEntries(document: SpecDocument, part: SpecPart): SpecEntry[] {
  const entries = parseEntries(document.text, part.blocks);
  if (!part.heading || !isOneStatement(part, entries)) {
    const leads = governingLeads(document, part);
    return listedEntries(document, part, entries).map((entry) => withLeads(entry, leads));
  }
  const whole = createEntry('heading', part.heading, headingWording(document, part));
  const steps = splitBlocks(document.text, part.blocks);
  for (const entry of steps.filter((each) => !isStruckOut(each))) absorb(whole, entry);
  const leads = [...governingLeads(document, part.parent), ...leadsAbove(document, part)];
  return [withLeads(whole, leads), ...steps.filter(isStruckOut)];
}

export function roleEntries(document: SpecDocument, role: PartRole): SpecEntry[] {
  return document.parts
    .filter((part) => part.role === role)
    .flatMap((part) => partEntries(document, part));
}
