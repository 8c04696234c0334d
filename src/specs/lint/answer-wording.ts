import { findRuns, meaningWords } from '../../common/word-matching';
import type { TextSpan } from '../parser/markdown-blocks';

// How a line reads with an answer in it. No word that the line's meaning rests on is ever lost.

/** As in "TODO: pick a store" or "FIXME(ann) - pick one": the marker heads a task, and is no blank. */
const TASK_OPENING = /^(?:\([^()]*\))?(?::| [-–—])\s+(?=\S)/;
const CLAUSE = /^(?:\([^()]*\)|[^])*?(?=[;)\]]|\.(?:\s|$)|(?<=\?)\s|$)/;
const OWN_QUESTION = /^\[NEEDS CLARIFICATION:\s*(.+)\]$/s;
const YES_OR_NO = /^(?:yes|no)\s*(?:[,.;:!]|$)/i;
/** An answer of this many words that starts as the line does is a sentence, and fits no blank. */
const SENTENCE_LENGTH = 4;

function withoutStop(answer: string): string {
  return answer.replace(/\.$/, '');
}

/** Whether the answer says all that this side of the line says, in the same order. */
function repeats(answer: string, side: string): boolean {
  const run = meaningWords(side);
  return run.length === 0 || findRuns(meaningWords(answer), run).length > 0;
}

function isRewrite(answer: string, before: string, after: string): boolean {
  const hasSubject = meaningWords(`${before} ${after}`).length > 0;
  return hasSubject && repeats(answer, before) && repeats(answer, after);
}

/** The answer takes the line's place if it repeats all but the flagged words, and is else added. */
export function addAnswer(line: string, flagged: TextSpan | undefined, answer: string): string {
  const { start, end } = flagged ?? { start: line.length, end: line.length };
  if (isRewrite(answer, line.slice(0, start), line.slice(end))) return answer;
  const stop = /[.;]?(?:\*\*)?$/.exec(line)?.[0] ?? '';
  return `${line.slice(0, line.length - stop.length)} (${withoutStop(answer)})${stop}`;
}

function splitWords(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** The most words, up to `limit`, that both end `left` and start `right`. */
function countOverlap(left: readonly string[], right: readonly string[], limit: number): number {
  const fold = (words: readonly string[]): string =>
    words
      .join(' ')
      .toLowerCase()
      .replace(/[*_]|[.,;]$/g, '');
  for (let count = Math.min(left.length, right.length, limit); count > 0; count--) {
    if (fold(left.slice(-count)) === fold(right.slice(0, count))) return count;
  }
  return 0;
}

/** "90" for the answer "for 90 days" to "Keep logs for … days". */
function withoutNeighbours(answer: string, before: string, after: string): string {
  const words = splitWords(answer);
  const rest = words.slice(countOverlap(splitWords(before), words, words.length - 1));
  return rest
    .slice(0, rest.length - countOverlap(rest, splitWords(after), rest.length - 1))
    .join(' ');
}

function fillBlank(before: string, after: string, answer: string): string {
  const words = withoutNeighbours(answer, before, after);
  const fitted = after.trim() === '' ? words : withoutStop(words);
  const [subject] = meaningWords(before);
  if (subject === undefined || meaningWords(words)[0] !== subject) return before + fitted + after;
  if (isRewrite(answer, before, after)) return answer;
  if (repeats(words, before) && !/[*_~[]/.test(before)) return fitted + after;
  const isSentence = splitWords(words).length >= SENTENCE_LENGTH;
  return before + (isSentence ? `(${withoutStop(words)})` : fitted) + after;
}

/** The line with the answer in the place of one placeholder. */
export function fillPlaceholder(line: string, { start, end }: TextSpan, answer: string): string {
  const [before, marker, after] = [line.slice(0, start), line.slice(start, end), line.slice(end)];
  const opening = /^[A-Z]+$/.test(marker) ? TASK_OPENING.exec(after)?.[0] : undefined;
  const startsClause = !/[\p{L}\p{N}]\s*$/u.test(before);
  if (opening !== undefined && (startsClause || marker !== 'TBD')) {
    const rest = after.slice(opening.length);
    const task = CLAUSE.exec(rest)?.[0] ?? rest;
    return `${before}${task} → ${withoutStop(answer)}${rest.slice(task.length)}`;
  }
  const question = OWN_QUESTION.exec(marker)?.[1];
  if (question !== undefined && YES_OR_NO.test(answer))
    return `${before}(${question} → ${withoutStop(answer)})${after}`;
  return fillBlank(before, after, answer);
}
