import type { TextSpan } from '../parser/markdown-blocks';
import { parseEntries } from '../parser/parse-entries';
import { parseSpecLine } from '../parser/parse-lines';
import type { SpecDocument } from '../parser/spec-document';
import { withoutMarks, type SpecEntry } from '../parser/spec-entry';
import { addSection, appendBlocks, findSection } from './add-entries';
import type { TextEdit } from './text-edits';

/** Gives a line new words, and keeps its bullet, box, id and whatever is nested under it. */
export function replaceWords(
  text: string,
  { head, headSpan }: SpecEntry,
  markdown: string,
): TextEdit {
  const written = text.slice(headSpan.start, headSpan.end);
  const [firstLine = ''] = withoutMarks(head).markdown.split('\n');
  const start = Math.max(0, firstLine === '' ? written.length : written.lastIndexOf(firstLine));
  return { start: headSpan.start + start, end: headSpan.end, insert: markdown };
}

/** A tick says that the old words were met, and nothing about the new ones. */
export function untick(text: string, { start, end }: TextSpan): TextEdit[] {
  const box = /^(?:\[[xX✓]\]|[☑☒✅])/u.exec(text.slice(start, end))?.[0];
  if (box === undefined) return [];
  return [{ start, end: start + box.length, insert: box.startsWith('[') ? '[ ]' : '☐' }];
}

/** A statement as the review shows it. */
export function statementWords(entry: SpecEntry): string {
  return parseSpecLine({ ...entry, head: withoutMarks(entry.head) }).text;
}

/** Puts a new goal in the place of the one that a spec has, or adds it. */
export function setGoal(document: SpecDocument, markdown: string): TextEdit {
  const part = findSection(document, 'goal');
  if (!part) return addSection(document, 'goal', markdown);
  const [first] = parseEntries(document.text, part.blocks);
  return first
    ? replaceWords(document.text, first, markdown)
    : appendBlocks(document, part, markdown);
}
