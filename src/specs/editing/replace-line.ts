import { isSameText } from '../../common/text-helpers';
import { classifyEntries } from '../parser/classify-entries';
import type { TextSpan } from '../parser/markdown-blocks';
import { parseEntries } from '../parser/parse-entries';
import { parseSpecLine } from '../parser/parse-lines';
import { indexSpec, type SpecDocument } from '../parser/spec-document';
import { withoutMarks, type SpecEntry } from '../parser/spec-entry';
import { addSection, appendBlocks, findSection } from './add-entries';
import { applyEdits, removeLines, type TextEdit } from './text-edits';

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

/** A paragraph takes the blank line below it along, and so does the only item of a list. */
export function removeEntry(text: string, entry: TextSpan): TextEdit {
  const edit = removeLines(text, entry);
  const blankBelow = /^[ \t]*\r?\n/.exec(text.slice(edit.end, edit.end + 80))?.[0] ?? '';
  const hasBlankAbove = /\n[ \t]*\r?\n$/.test(text.slice(Math.max(0, edit.start - 80), edit.start));
  return hasBlankAbove ? { ...edit, end: edit.end + blankBelow.length } : edit;
}

/** Removes the criteria that the user took out in a review. */
export function removeTakenOut(text: string, takenOut: readonly string[]): string {
  if (takenOut.length === 0) return text;
  const entries = classifyEntries(indexSpec(text))
    .filter(({ key }) => key === 'criteria')
    .map(({ entry }) => entry);
  const isTakenOut = (entry: SpecEntry): boolean =>
    takenOut.some((each) => isSameText(each, statementWords(entry)));
  return applyEdits(
    text,
    entries.filter(isTakenOut).map((entry) => removeEntry(text, entry)),
  );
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
