import { truncate, oneLine } from '../../common/text-helpers';
import type { TextSpan } from '../parser/markdown-blocks';
import { matchSpan, type RuleViolation } from './lint-finding';
import { statementText, type SpecStatement } from './spec-statements';
import { quoteStatement } from './wording-rules';

const NEEDS_CLARIFICATION = /\[NEEDS CLARIFICATION(?::([^[\]]*))?\]/;

const PLACEHOLDERS = [
  NEEDS_CLARIFICATION,
  /(?<![\w/.-])(?:TB[DC]|FIXME)(?![\w/-])|(?<!\S)\?{3,}/,
  // Alone, the word is as likely a task's status or the product's subject.
  /^\W*TODO\W*$|\bTODO(?=:|\()|(?<=[[(]|: )TODO(?=[\])]|\.?$)/,
  /\bto be (?:determined|decided|defined)(?=[.,;)]|$| later)|\blorem ipsum\b/i,
  // Blanks of Spec Kit's template, and their like.
  /\[(?:FEATURE NAME|DATE|initial state|action|expected outcome|boundary condition|error scenario|Entity \d)\]/,
  /[[<](?:insert|describe|fill in|specific|measurable|brief|explain|placeholder)\b[^[\]<>]*[\]>]/i,
  /\[[\w ]+, e\.g\., [^[\]]*\]/,
].map((pattern) => new RegExp(pattern, `${pattern.flags}g`));

/** A line with more is a template. The rest are found once these are filled. */
const MAX_BLANKS = 10;

const ANSWERED =
  /^\[[xX✓]\]|✅|→|\b(?:resolved|answered|decided|answer|decision|A)(?::| [-–—])|\(resolved\)/i;
const NOTHING_OPEN = /^\W*(?:none|n\/a|nothing|no (?:open|outstanding|unresolved)|all)\b[^?]*$/i;

const NOTE_LABEL = 'Their note:';
/** What we write after an open question. "Options:" alone may be the author's. */
const OUR_REMARKS = / (?:Required: ask|The user put this off|Suggested, not|Their answer did).*/;
const USERS_WORDS = / (?:Their answer did not settle it:|Their note:) [“·].*/;

/** The placeholders of a text, in order. One that lies inside another is part of it. */
export function findPlaceholders(prose: string): TextSpan[] {
  const spans = PLACEHOLDERS.flatMap((pattern) =>
    [...prose.matchAll(pattern)].slice(0, MAX_BLANKS).map((match) => matchSpan(match, 0)),
  ).sort((a, b) => a.start - b.start || b.end - a.end);
  return spans
    .filter(({ start }, index) => spans.slice(0, index).every(({ end }) => end <= start))
    .slice(0, MAX_BLANKS);
}

function placeholderQuestion(statement: SpecStatement, marker: string, name: string): string {
  const asked = NEEDS_CLARIFICATION.exec(marker)?.[1]?.trim();
  if (!asked) return `What belongs in place of ${name} in ${quoteStatement(statement)}?`;
  const blanked = statementText(statement).replace(new RegExp(NEEDS_CLARIFICATION, 'g'), '…');
  return `“${truncate(blanked.replace('….', '…'), 160)}”: ${asked.replace(/[.?]?$/, '?')}`;
}

/** One finding for each placeholder, since each needs its own answer. */
export function checkPlaceholders(statement: SpecStatement): RuleViolation[] {
  const { prose, wording } = statement;
  const spans = findPlaceholders(prose);
  return spans.map(({ start, end }, blank) => {
    const marker = prose.slice(start, end);
    const name = NEEDS_CLARIFICATION.test(marker)
      ? '“NEEDS CLARIFICATION”'
      : `“${truncate(marker.replace(/·+/g, '…'), 60)}”`;
    const which = spans.length > 1 ? ` (blank ${blank + 1} of ${spans.length})` : '';
    return {
      rule: 'placeholder',
      at: { start: wording.start + start, end: wording.start + end },
      blank,
      message: `${name} leaves a gap that the builder would have to guess.`,
      question: placeholderQuestion(statement, marker, name + which),
    };
  });
}

/** How a note that was given with "Decide later" follows its question. */
export function formatNote(note: string): string {
  return `${NOTE_LABEL} “${note}”`;
}

/** An open question apart from the remarks that we put after it, of which the user's words are kept. */
export function splitRemarks(written: string): { question: string; note: string } {
  const note = USERS_WORDS.exec(written)?.[0] ?? '';
  const rest = written.slice(0, written.length - note.length);
  const question = OUR_REMARKS.test(rest)
    ? rest.replace(OUR_REMARKS, '').replace(/ Options: .*/, '')
    : rest;
  return { question, note: note.trim() };
}

function extractQuestion(statement: SpecStatement): string {
  return splitRemarks(oneLine(statementText(statement))).question.replace(/ Options: .*/, '');
}

function isOpen(statement: SpecStatement): boolean {
  const { part, form, text, detail, prose } = statement;
  if (part.role !== 'edgeCases' && part.role !== 'openQuestions') return false;
  const asks = /\?[^\w?]*$/.test(prose.replace(USERS_WORDS, ''));
  if (part.role === 'edgeCases') return form === 'item' && asks && detail === text;
  if (form === 'subitem' || !/\p{L}/u.test(prose)) return false;
  if (/^D\d/.test(statement.id?.name ?? '')) return true;
  if (ANSWERED.test(detail.replace(USERS_WORDS, '')) || NOTHING_OPEN.test(text)) return false;
  return form === 'item' || asks;
}

export function checkOpenQuestion(statement: SpecStatement): RuleViolation | undefined {
  if (!isOpen(statement)) return undefined;
  const question = extractQuestion(statement);
  return {
    rule: 'open-question',
    at: statement.wording,
    message: `This question has no answer: ${truncate(question, 120)}`,
    question,
  };
}
