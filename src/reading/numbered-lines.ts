import { estimateTokens } from '../models/estimate-tokens';
import type { LineSpan } from '../workspace/todos/enclosing-function';
import type { TextFile } from '../workspace/workspace-reader';

// Paths are quoted and a file's lines are numbered, so that neither can pass for a part of the prompt.

const MAX_LINE_LENGTH = 1000;

export const quote = (text: string): string => JSON.stringify(text);

export const fileHeading = (path: string): string => `# File ${quote(path)}`;

export function numberedLine({ lines }: TextFile, index: number, most = MAX_LINE_LENGTH): string {
  const line = lines[index] ?? '';
  const shown =
    line.length > most ? `${line.slice(0, most).replace(/[\uD800-\uDBFF]$/, '')}…` : line;
  return `${index + 1}| ${shown}`;
}

export function numberedLines(file: TextFile, { first, last }: LineSpan): string[] {
  return Array.from({ length: last - first + 1 }, (_, offset) =>
    numberedLine(file, first + offset),
  );
}

/** The index of the last line, not counting the empty one after a final line break. */
export function lastLineIndex({ lines }: TextFile): number {
  return lines.length - (lines.at(-1) === '' ? 2 : 1);
}

/** As many of the first lines as fit. */
export function takeWithin(lines: string[], tokens: number): string[] {
  let room = tokens;
  const end = lines.findIndex((line) => (room -= estimateTokens(`${line}\n`)) < 0);
  return end === -1 ? lines : lines.slice(0, end);
}
