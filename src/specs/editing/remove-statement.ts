import type { RootContent } from 'mdast';
import { isLeadIn } from '../parser/lead-ins';
import { nodeSpan, type TextSpan } from '../parser/markdown-blocks';
import { parseEntries } from '../parser/parse-entries';
import { indexSpec, type SpecDocument, type SpecPart } from '../parser/spec-document';
import type { SpecEntry } from '../parser/spec-entry';
import { applyEdits, removeLines, type TextEdit } from './text-edits';

export function containsSpan(outer: TextSpan, inner: TextSpan): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** A paragraph takes the blank line below it along, and so does the only item of a list. */
export function removeEntry(text: string, entry: TextSpan): TextEdit {
  const edit = removeLines(text, entry);
  const blankBelow = /^[ \t]*\r?\n/.exec(text.slice(edit.end, edit.end + 80))?.[0] ?? '';
  const hasBlankAbove = /\n[ \t]*\r?\n$/.test(text.slice(Math.max(0, edit.start - 80), edit.start));
  return hasBlankAbove ? { ...edit, end: edit.end + blankBelow.length } : edit;
}

export function findBlock(part: SpecPart, { start }: TextSpan): RootContent | undefined {
  return part.blocks.findLast((block) => nodeSpan(block).start <= start);
}

/** The line that introduces a list or a table, such as "Ask legal about:". */
export function findLeadIn(
  text: string,
  part: SpecPart,
  block: RootContent | undefined,
): SpecEntry | undefined {
  const above = block && part.blocks[part.blocks.indexOf(block) - 1];
  if (block?.type === 'paragraph' || above?.type !== 'paragraph') return undefined;
  const last = parseEntries(text, [above]).at(-1);
  return last && isLeadIn(last) && !last.head.text.endsWith('?') ? last : undefined;
}

/** The last item of a list or row of a table takes the header and the lead-in with it. */
function withWhatItHoldsUp(text: string, part: SpecPart, span: TextSpan): TextSpan {
  const block = findBlock(part, span);
  if (block?.type !== 'list' && block?.type !== 'table') return span;
  const members = block.type === 'table' ? block.children.slice(1) : block.children;
  if (!members.every((member) => containsSpan(span, nodeSpan(member)))) return span;
  return { start: (findLeadIn(text, part, block) ?? nodeSpan(block)).start, end: span.end };
}

/** A section of requirements keeps its heading even when it is empty. */
function isEmptied(part: SpecPart): boolean {
  const mayGo = part.naming === 'inherited' || ['openQuestions', 'edgeCases'].includes(part.role);
  return mayGo && part.heading !== undefined && part.blocks.length === 0 && !part.hasSubparts;
}

function withoutEmptiedHeadings(text: string, emptied: SpecPart | undefined): string {
  const part = emptied && indexSpec(text).parts.find(({ start }) => start === emptied.start);
  if (!part || part.title !== emptied.title || !isEmptied(part)) return text;
  return withoutEmptiedHeadings(text.slice(0, part.start) + text.slice(part.end), emptied.parent);
}

/** Removes a statement, and the table header, lead-in and headings that it leaves with nothing under them. */
export function removeStatement({ text }: SpecDocument, part: SpecPart, span: TextSpan): string {
  const rest = applyEdits(text, [removeEntry(text, withWhatItHoldsUp(text, part, span))]);
  const tidied = withoutEmptiedHeadings(rest, span.start === part.start ? part.parent : part);
  return tidied.replace(/(?<=\n)(?:\r?\n)+$/, (blank) =>
    text.endsWith(`\n${blank}`) ? blank : '',
  );
}
