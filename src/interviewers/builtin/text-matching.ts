import { oneLine } from '../../common/text-helpers';
import { PATTERNS } from './catalogue/load-phrases';

/** Longer runs are pasted data rather than statements, and would make the patterns slow. */
const LONGEST_STATEMENT = 500;

export function splitIntoSentences(text: string): string[] {
  return text
    .split(
      /\n|(?<=[.!?。])(?<!\b(?:e\.g|i\.e|etc|vs|\d)\.)\s+(?![a-z])|(?<=\d\.)(?<=\s\S+) (?=[A-Z])/,
    )
    .map(oneLine)
    .filter((sentence) => sentence !== '');
}

export function clippedSentences(text: string): string[] {
  return splitIntoSentences(text).map((sentence) => sentence.slice(0, LONGEST_STATEMENT));
}

function isNegated(statement: string, start: number, end: number): boolean {
  const after = statement.slice(end);
  if (PATTERNS.dismissal.test(after)) return true;
  const before = statement.slice(0, start);
  const negator = [...before.matchAll(PATTERNS.negator)].at(-1);
  if (!negator) return false;
  const between = before.slice(negator.index + negator[0].length);
  if (/[;:()]|\b(but|just|only|so|with|when|if|until)\b/i.test(between)) return false;
  // A comma ends a negation, unless it is part of a list: "no login, search or export".
  if (between.includes(',')) return /\bn?or\b/i.test(between + after.slice(0, 30));
  return between.trim().split(/\s+/).length <= 4;
}

/** Where the text first names the cue without ruling it out, or -1. */
export function firstMention(text: string, cue: RegExp): number {
  const everywhere = new RegExp(cue, `${cue.flags}g`);
  let offset = 0;
  for (const statement of clippedSentences(text)) {
    for (const match of statement.matchAll(everywhere)) {
      const end = match.index + match[0].length;
      if (!isNegated(statement, match.index, end)) return offset + match.index;
    }
    offset += statement.length;
  }
  return -1;
}

export function mentions(text: string, cue: RegExp): boolean {
  return firstMention(text, cue) >= 0;
}

/** The clause in which the text says what the pattern describes, unless it only wonders aloud. */
export function findClause(text: string, pattern: RegExp): string | null {
  for (const statement of clippedSentences(text)) {
    const match = PATTERNS.undecided.test(statement) ? null : pattern.exec(statement);
    if (!match || isNegated(statement.slice(0, match.index), match.index, match.index)) continue;
    const breaks = statement.slice(0, match.index).matchAll(/[,;] | (?:where|that|which) /g);
    const last = [...breaks].at(-1);
    const start = last ? last.index + last[0].length : 0;
    const rest = statement.slice(match.index + match[0].length);
    const endsInList = /(,| and )$/.test(match[0]);
    const length = endsInList ? -1 : rest.search(/[,;] /);
    const end = length < 0 ? statement.length : statement.length - rest.length + length;
    return statement.slice(start, end).trim();
  }
  return null;
}

export function lowerCaseWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu) ?? [];
}

/** Leaves alone a text that starts with an identifier, such as `addHook` or `error.code`. */
export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}(?=[\p{Ll}'’]*(?:[,:;!?]?\s|\.?$))/u, (letter) =>
    letter.toUpperCase(),
  );
}
