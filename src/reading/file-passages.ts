import {
  listDefinitions,
  wholeDefinitionAt,
  widenToDefinitions,
} from '../workspace/definition-spans';
import { estimateTokens } from '../models/estimate-tokens';
import type { LineSpan } from '../workspace/todos/enclosing-function';
import type { TextFile } from '../workspace/workspace-reader';
import {
  fileHeading,
  lastLineIndex,
  numberedLine,
  numberedLines,
  quote,
  takeWithin,
} from './numbered-lines';
import { notePassage, type ReadPassage } from './read-passage';

/** Of the room for a span that does not fit, this share lists the definitions that were cut off. */
const OUTLINE_SHARE = 0.25;
const OUTLINE_LINE_LENGTH = 100;
const NEARBY_LINES = 10;
const TOKENS_FOR_NOTE = 30;

export function spanPassage(file: TextFile, span: LineSpan): ReadPassage {
  return {
    text: [fileHeading(file.path), ...numberedLines(file, span)].join('\n'),
    source: { path: file.path, from: span.first + 1, to: span.last + 1 },
  };
}

/** The lines of a range that the file has. Undefined when it has none of them. */
export function toSpan(file: TextFile, from: number, to: number): LineSpan | undefined {
  const [low, high] = to === 0 ? [from, Infinity] : [Math.min(from, to), Math.max(from, to)];
  const span = { first: Math.max(low, 1) - 1, last: Math.min(high - 1, lastLineIndex(file)) };
  return span.first <= span.last ? span : undefined;
}

/** The parts of a span that are not in view yet, and not blank. */
export function unseenParts(file: TextFile, span: LineSpan, inView: ReadPassage[]): LineSpan[] {
  let parts = [span];
  for (const { source } of inView) {
    if (!source || !('path' in source) || source.path !== file.path) continue;
    parts = parts
      .flatMap(({ first, last }) => [
        { first, last: Math.min(last, source.from - 2) },
        { first: Math.max(first, source.to), last },
      ])
      .filter(({ first, last }) => first <= last);
  }
  return parts.filter(({ first, last }) =>
    file.lines
      .slice(first, last + 1)
      .join('')
      .trim(),
  );
}

const costOf = (file: TextFile, span: LineSpan): number =>
  estimateTokens(spanPassage(file, span).text);

function nearby(file: TextFile, { first, last }: LineSpan): LineSpan {
  return {
    first: Math.max(first - NEARBY_LINES, 0),
    last: Math.min(last + NEARBY_LINES, lastLineIndex(file)),
  };
}

/** One line outside any function says little: it stands for its class, or the lines near it. */
function withSurroundings(file: TextFile, span: LineSpan): LineSpan {
  const { first, last } = span;
  if (first < last || wholeDefinitionAt(file, first)) return span;
  return listDefinitions(file).find(({ header }) => header === first) ?? nearby(file, span);
}

/** Whole definitions, unless they are too long to show: then the lines that were asked for. */
export function widenWithin(file: TextFile, span: LineSpan, tokens: number): LineSpan {
  const wide = widenToDefinitions(file, withSurroundings(file, span));
  if (costOf(file, wide) <= tokens) return wide;
  return span.first === span.last ? nearby(file, span) : span;
}

/** Ends between two definitions. Only one that is too long by itself is cut. */
function lastLineWithin(file: TextFile, span: LineSpan, tokens: number): number {
  const room = tokens - estimateTokens(fileHeading(file.path));
  const next = span.first + takeWithin(numberedLines(file, span), room).length;
  const broken = wholeDefinitionAt(file, next);
  return (broken && broken.first > span.first ? broken.first : next) - 1;
}

function restNote(file: TextFile, { first, last }: LineSpan, tokens: number): ReadPassage {
  const headers = listDefinitions(file)
    .filter(({ header }) => header >= first && header <= last)
    .map(({ header }) => numberedLine(file, header, OUTLINE_LINE_LENGTH));
  const outline = takeWithin(headers, tokens);
  const range = `${first + 1} to ${last + 1}`;
  const note = `lines ${range} of ${quote(file.path)} did not fit.${outline.length > 0 ? ' They define:' : ''}`;
  return notePassage(
    [note, ...outline].join('\n'),
    `Only a part of ${file.path} fitted in one read.`,
  );
}

/** As much of the spans as fits, and an outline of the rest. */
export function fitSpans(file: TextFile, spans: LineSpan[], tokens: number): ReadPassage[] {
  const passages: ReadPassage[] = [];
  let room = tokens;
  for (const span of spans) {
    const cost = costOf(file, span);
    if (cost > room) {
      const forOutline = room * OUTLINE_SHARE;
      const last = lastLineWithin(file, span, room - forOutline - TOKENS_FOR_NOTE);
      const head = last >= span.first ? [spanPassage(file, { first: span.first, last })] : [];
      const rest = { first: last + 1, last: spans.at(-1)?.last ?? span.last };
      return [...passages, ...head, restNote(file, rest, forOutline)];
    }
    room -= cost;
    passages.push(spanPassage(file, span));
  }
  return passages;
}
