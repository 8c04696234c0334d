import type { ClassifiedEntry } from '../parser/classify-entries';
import { nodeLine } from '../parser/markdown-blocks';
import { ancestry, type SpecDocument } from '../parser/spec-document';

function countBreaks(text: string): number {
  return text.match(/\r\n|\r|\n/g)?.length ?? 0;
}

/** The numbers of the lines that a statement spans. */
export function ownLines({ text }: SpecDocument, { entry }: ClassifiedEntry): number[] {
  const length = countBreaks(text.slice(entry.start, entry.end).trimEnd()) + 1;
  return Array.from({ length }, (_, offset) => entry.line + offset);
}

/** The lines of its headings and lead-ins, without which a non-goal would read as a goal. */
export function governingLines({ text }: SpecDocument, { entry, part }: ClassifiedEntry): number[] {
  const above = text.slice(part.start, entry.start);
  const leadIns = entry.leads
    .map(({ markdown }) => above.lastIndexOf(markdown.split('\n', 1).join('')))
    .filter((start) => start >= 0)
    .map((start) => entry.line - countBreaks(above.slice(start)));
  const headings = ancestry(part).flatMap(({ heading }) => (heading ? [nodeLine(heading)] : []));
  return [...headings, ...leadIns];
}
