import type { TextSpan } from '../parser/markdown-blocks';

export interface TextEdit extends TextSpan {
  insert: string;
}

export function lineEnding(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

export function insertAt(offset: number, insert: string): TextEdit {
  return { start: offset, end: offset, insert };
}

/** Inserted text takes the file's own line endings. An edit that lies inside an earlier one is skipped. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const eol = lineEnding(text);
  const pieces: string[] = [];
  let position = 0;
  for (const { start, end, insert } of edits.toSorted((a, b) => a.start - b.start)) {
    if (start < position) continue;
    pieces.push(text.slice(position, start), insert.replace(/\r\n|\r|\n/g, eol));
    position = end;
  }
  return pieces.join('') + text.slice(position);
}

/** Removes a span with its indentation and the line break after it. */
export function removeLines(text: string, { start, end }: TextSpan): TextEdit {
  let from = start;
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  const lineBreak = /^[ \t]*(?:\r\n|\r|\n)/.exec(text.slice(end, end + 80))?.[0] ?? '';
  return { start: from, end: end + lineBreak.length, insert: '' };
}

/** The one edit that turns `before` into `after`. */
export function diffAsEdit(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let [start, kept] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (kept < shorter - start && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  // An editor cannot place an edit inside a line break or a surrogate pair.
  if (/[\r\uD800-\uDBFF]/.test(before[start - 1] ?? '')) start--;
  if (kept > 0 && /[\n\uDC00-\uDFFF]/.test(before.at(-kept) ?? '')) kept--;
  return { start, end: before.length - kept, insert: after.slice(start, after.length - kept) };
}
