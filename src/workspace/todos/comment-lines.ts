import { endOfLine, type SourceComment } from './find-comments';

/** What one line of a comment says, without marks or the space around it. */
export interface CommentLine {
  line: number;
  offset: number;
  text: string;
  /** It goes on from the comment line before it, with no code between them. */
  continues: boolean;
}

const PAST_DECORATION = /[^\s*!]|$/;

/** Counts lines while moving forward through a text. */
class LineCounter {
  line = 1;
  start = 0;
  private end: number;

  constructor(private readonly text: string) {
    this.end = endOfLine(text, 0);
  }

  moveTo(offset: number): void {
    while (this.end < offset) {
      this.start = this.end + (this.text.startsWith('\r\n', this.end) ? 2 : 1);
      this.end = endOfLine(this.text, this.start);
      this.line++;
    }
  }

  get lineEnd(): number {
    return this.end;
  }
}

function withoutClosingStars(text: string): string {
  let end = text.length;
  while (text[end - 1] === '*') end--;
  return text[end - 1] === ' ' ? text.slice(0, end).trimEnd() : text;
}

export function commentLines(text: string, comments: SourceComment[]): CommentLine[] {
  const lines: CommentLine[] = [];
  const counter = new LineCounter(text);
  let above: { comment: SourceComment; line: number; column: number; isAlone: boolean } | undefined;
  for (const comment of comments) {
    counter.moveTo(comment.start);
    const column = comment.start - counter.start;
    const isFirst = above?.line !== counter.line;
    const isAlone =
      isFirst && !text.slice(counter.start, comment.start - comment.opener.length).trim();
    // Under a comment that follows code, only one in the same column goes on from it.
    let continues =
      isAlone &&
      above?.line === counter.line - 1 &&
      comment.kind === 'line' &&
      above.comment.opener.trim() === comment.opener.trim() &&
      (above.isAlone || above.column === column);
    for (let from = comment.start; ; from = counter.start) {
      const raw = text.slice(from, Math.min(counter.lineEnd, comment.end));
      const lead = raw.search(PAST_DECORATION);
      const said = withoutClosingStars(raw.slice(lead).trimEnd());
      lines.push({ line: counter.line, offset: from + lead, text: said, continues });
      if (counter.lineEnd >= comment.end) break;
      counter.moveTo(counter.lineEnd + 1);
      continues = true;
    }
    above = { comment, line: counter.line, column, isAlone };
  }
  return lines;
}
