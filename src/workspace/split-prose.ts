import { oneLine } from '../common/text-helpers';

const MAX_LINES = 3000;
const MAX_LINE_LENGTH = 1000;

const FENCE = /^\s*(?:```|~~~)/;
const NOT_PROSE = /^\s*(?:#|<|\[?!\[|\[[^\]]*\]:|[-=|: ]*$)/;
const LEAD = /^\s*(?:[-*+]|\d+\.) +(?:\*\*D\d+\*\* )?|^\s*(?=\|)/;
const SENTENCE_END = /(?<=[.!?])\s+(?=\p{Lu})/u;

/** A paragraph, a list item or a table row, or one sentence of these. */
export interface Passage {
  /** The heading over it. */
  section: string;
  /** What it has of each line that it spans, the first being the line at `index`. */
  parts: string[];
  index: number;
}

export function passageText({ parts }: Passage): string {
  return oneLine(parts.join(' '));
}

/** Goes by lines and not by a Markdown tree, because guides are also reStructuredText or plain. */
export function splitParagraphs(lines: string[]): Passage[] {
  const found: Passage[] = [];
  let section = '';
  let isFenced = false;
  for (const [index, whole] of lines.slice(0, MAX_LINES).entries()) {
    const line = whole.slice(0, MAX_LINE_LENGTH);
    if (FENCE.test(line)) isFenced = !isFenced;
    if (isFenced || FENCE.test(line)) continue;
    if (line.startsWith('#')) section = line;
    if (NOT_PROSE.test(line)) continue;
    const last = found.at(-1);
    const goesOn = last && last.index + last.parts.length === index && !LEAD.test(line);
    if (goesOn) last.parts.push(line.trim());
    else found.push({ section, index, parts: [line.replace(LEAD, '').trim()] });
  }
  return found;
}

export function splitSentences({ section, index, parts }: Passage): Passage[] {
  const found: Passage[] = [];
  for (const [offset, part] of parts.entries()) {
    for (const [place, piece] of part.split(SENTENCE_END).entries()) {
      const last = found.at(-1);
      if (last && place === 0 && !/[.!?]$/.test(last.parts.at(-1) ?? '')) last.parts.push(piece);
      else found.push({ section, index: index + offset, parts: [piece] });
    }
  }
  return found;
}
