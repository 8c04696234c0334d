import { bulletList, listItem } from '../markdown-builder';
import { isLeadIn } from '../parser/lead-ins';
import { nodeSpan } from '../parser/markdown-blocks';
import { parseEntries } from '../parser/parse-entries';
import { LABEL_DEPTH } from '../parser/spec-blocks';
import type { SpecDocument, SpecPart } from '../parser/spec-document';
import { isPlaceholder, type SpecEntry } from '../parser/spec-entry';
import { SECTION_KEYS, SPEC_HEADINGS, type SectionKey } from '../spec-headings';
import type { PartRole } from '../spec-layouts';
import { insertAt, type TextEdit } from './text-edits';

const SECTION_ORDER: readonly PartRole[] = SECTION_KEYS;
const LIST_MARKER = /^(?:([-*+•])|(\d+)([.)]))/;

/** The end of what a part says, before the blank lines and any rule under it. */
export function contentEnd(part: SpecPart): number {
  const last = part.blocks.findLast(({ type }) => type !== 'thematicBreak') ?? part.heading;
  return last ? nodeSpan(last).end : part.start;
}

/** The section that takes new entries of a role. */
export function findSection({ parts }: SpecDocument, role: PartRole): SpecPart | undefined {
  return (
    parts.findLast((part) => part.role === role && part.naming === 'named' && !part.parent) ??
    parts.findLast((part) => part.role === role && part.naming === 'named')
  );
}

function sectionDepth({ parts }: SpecDocument): number {
  const depths = parts
    .filter(({ heading, naming }) => heading && naming !== 'title')
    .map(({ depth }) => depth);
  return depths.reduce(
    (least, depth) => Math.min(least, depth),
    depths.length > 0 ? LABEL_DEPTH : 2,
  );
}

/** A new section goes above the first that follows it in our own order, or else at the end. */
export function addSection(document: SpecDocument, key: SectionKey, body: string): TextEdit {
  const { text, parts } = document;
  const depth = sectionDepth(document);
  const heading =
    depth === LABEL_DEPTH
      ? `**${SPEC_HEADINGS[key]}**`
      : `${'#'.repeat(depth)} ${SPEC_HEADINGS[key]}`;
  const rank = SECTION_ORDER.indexOf(key);
  const tops = parts.filter((part) => part.heading && part.naming !== 'title' && !part.parent);
  const isEarlier = ({ role }: SpecPart): boolean =>
    SECTION_ORDER.includes(role) && SECTION_ORDER.indexOf(role) < rank;
  const isLater = ({ role }: SpecPart): boolean =>
    SECTION_ORDER.indexOf(role) > rank || rank <= SECTION_ORDER.indexOf('goal');
  const next = tops.slice(tops.findLastIndex(isEarlier) + 1).find(isLater);
  if (next) return insertAt(next.start, `${heading}\n\n${body}\n\n`);
  const gap = text === '' || /\n\r?\n$/.test(text) ? '' : /[\r\n]$/.test(text) ? '\n' : '\n\n';
  return insertAt(text.length, `${gap}${heading}\n\n${body}\n`);
}

function continueList(text: string, above: SpecEntry, lines: readonly string[]): TextEdit {
  const [, bullet, number, dot = '.'] =
    LIST_MARKER.exec(text.slice(above.start, above.start + 12)) ?? [];
  const items = lines.map((line, index) =>
    listItem(line, bullet ?? `${Number(number) + index + 1}${dot}`),
  );
  return insertAt(above.end, `\n${items.join('\n')}`);
}

/** Where a line may follow without falling under someone's lead-in, such as "It must never:". */
function isPlainItem(text: string, { form, leads, start }: SpecEntry): boolean {
  return (
    form === 'item' && leads.length === 0 && (start === 0 || /[\r\n]/.test(text.charAt(start - 1)))
  );
}

/** Adds blocks at the end of a part, or in the place of its "None stated." */
export function appendBlocks({ text }: SpecDocument, part: SpecPart, markdown: string): TextEdit {
  const placeholder = parseEntries(text, part.blocks).find(({ head }) => isPlaceholder(head.text));
  if (placeholder) return { start: placeholder.start, end: placeholder.end, insert: markdown };
  return insertAt(contentEnd(part), `\n\n${markdown}`);
}

/** Adds list items to a part, with the bullets or numbers that it has. */
export function appendItems(
  document: SpecDocument,
  part: SpecPart,
  lines: readonly string[],
): TextEdit {
  const { text } = document;
  const entries = parseEntries(text, part.blocks).filter(({ head }) => !isPlaceholder(head.text));
  const above = entries.findLast((entry) => isPlainItem(text, entry));
  if (above) return continueList(text, above, lines);
  const last = entries.at(-1);
  const wouldBeGoverned = last !== undefined && (last.leads.length > 0 || isLeadIn(last));
  if (!wouldBeGoverned) return appendBlocks(document, part, bulletList(lines));
  const [first] = part.blocks;
  return insertAt(first ? nodeSpan(first).start : contentEnd(part), `${bulletList(lines)}\n\n`);
}

/** Adds list items to a section, which is made if the spec has none. `lines` are Markdown. */
export function addEntries(
  document: SpecDocument,
  key: SectionKey,
  lines: readonly string[],
): TextEdit {
  const part = findSection(document, key);
  return part ? appendItems(document, part, lines) : addSection(document, key, bulletList(lines));
}
