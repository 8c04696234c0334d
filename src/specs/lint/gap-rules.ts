import { truncate, oneLine } from '../../common/text-helpers';
import { matchSpan, type RuleViolation } from './lint-finding';
import { statementText, type SpecStatement } from './spec-statements';
import { quoteStatement } from './wording-rules';

const NEEDS_CLARIFICATION = /\[NEEDS CLARIFICATION(?::([^[\]]*))?\]/;

const PLACEHOLDERS = [
  /(?<![\w/.-])(?:TB[DC]|FIXME)(?![\w/-])|(?<!\S)\?{3,}/,
  // Alone, the word is as likely a task's status or the product's subject.
  /^\W*TODO\W*$|\bTODO(?=:|\()|(?<=[[(]|: )TODO(?=[\])]|\.?$)/,
  /\bto be (?:determined|decided|defined)(?=[.,;)]|$| later)|\blorem ipsum\b/i,
  // Blanks of Spec Kit's template, and their like.
  /\[(?:FEATURE NAME|DATE|initial state|action|expected outcome|boundary condition|error scenario|Entity \d)\]/,
  /[[<](?:insert|describe|fill in|specific|measurable|brief|explain|placeholder)\b[^[\]<>]*[\]>]/i,
  /\[[\w ]+, e\.g\., [^[\]]*\]/,
];

const ANSWERED =
  /^\[[xX✓]\]|✅|→|\b(?:resolved|answered|decided|answer|decision|A)(?::| [-–—])|\(resolved\)/i;
const NOTHING_OPEN = /^\W*(?:none|n\/a|nothing|no (?:open|outstanding|unresolved)|all)\b[^?]*$/i;

export function checkPlaceholder(statement: SpecStatement): RuleViolation | undefined {
  const { prose, wording } = statement;
  const marker = NEEDS_CLARIFICATION.exec(prose);
  const match = marker ?? PLACEHOLDERS.map((pattern) => pattern.exec(prose)).find(Boolean);
  if (!match) return undefined;
  const blank = marker ? 'NEEDS CLARIFICATION' : truncate(match[0].replace(/·+/g, '…'), 60);
  const asked = marker?.[1]?.trim();
  const around =
    asked &&
    truncate(
      oneLine(statementText(statement).replace(NEEDS_CLARIFICATION, '…').replace('….', '…')),
      160,
    );
  return {
    rule: 'placeholder',
    at: matchSpan(match, wording.start),
    message: `“${blank}” leaves a gap that the builder would have to guess.`,
    question: around
      ? `“${around}”: ${asked.replace(/[.?]?$/, '?')}`
      : `What belongs in place of “${blank}” in ${quoteStatement(statement)}?`,
  };
}

/** Without the options and remarks that follow the question in a spec of ours. */
export function extractQuestion(statement: SpecStatement): string {
  const remarks =
    / (?:Required: ask|The user put this off|Options:|Suggested, not|Their answer did|Their note:).*/;
  return oneLine(statementText(statement).replace(remarks, ''));
}

function isOpen(statement: SpecStatement): boolean {
  const { part, form, text, detail, prose } = statement;
  const asks = /\?[^\w?]*$/.test(prose);
  if (part.role === 'edgeCases') return form === 'item' && asks && detail === text;
  if (part.role !== 'openQuestions' || form === 'subitem' || !/\p{L}/u.test(prose)) return false;
  if (/^D\d/.test(statement.id?.name ?? '')) return true;
  if (ANSWERED.test(detail) || NOTHING_OPEN.test(text)) return false;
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
