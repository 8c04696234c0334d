import { normaliseText } from '../../common/text-helpers';
import { addEntries, addSection, appendBlocks, findSection } from '../editing/add-entries';
import { addStatements } from '../editing/add-requirements';
import { applyEdits, diffAsEdit, type TextEdit } from '../editing/text-edits';
import { escapeInline } from '../markdown-builder';
import { nodeSpan, type TextSpan } from '../parser/markdown-blocks';
import { indexSpec, type SpecDocument, type SpecPart } from '../parser/spec-document';
import { textAsWording } from '../parser/spec-entry';
import { nextFreeId } from './duplicate-id-rule';
import { checkPlaceholder, extractQuestion } from './gap-rules';
import {
  createRangeConverter,
  type LintFinding,
  type LintRange,
  type LintRule,
} from './lint-finding';
import { checkMissingSections } from './missing-section-rule';
import { extractStatements, type SpecStatement } from './spec-statements';
import { checkUntestableCriterion, checkVagueWord } from './wording-rules';

/** Removes the statement's lines, and its heading if nothing else stands under it. */
function removeStatement(
  text: string,
  { whole, part }: SpecStatement,
  parts: readonly SpecPart[],
): string {
  const [only, ...others] = part.blocks.map(nodeSpan);
  const hasLesser = (parts[parts.indexOf(part) + 1]?.depth ?? 0) > part.depth;
  const isAlone = others.length === 0 && only?.start === whole.start && only.end === whole.end;
  const heading = isAlone && !hasLesser ? part.heading : undefined;
  const before = text.slice(0, heading ? nodeSpan(heading).start : whole.start);
  const lineEnds = heading ? /^\s*\n/ : /^[ \t]*\r?\n/;
  return before.replace(/(?<=^|\n)[ \t]+$/, '') + text.slice(whole.end).replace(lineEnds, '');
}

/** Of the entries that still read the same, the nearest to where the finding was. */
function findAgain(
  text: string,
  statements: readonly SpecStatement[],
  wanted: string,
  entry: LintRange,
): SpecStatement | undefined {
  const rangeOf = createRangeConverter(text);
  const off = (statement: SpecStatement, key: 'line' | 'column'): number =>
    Math.abs(rangeOf(statement.wording)[key] - entry[key]);
  return statements
    .filter((statement) => statement.text === wanted)
    .sort((a, b) => off(a, 'line') - off(b, 'line') || off(a, 'column') - off(b, 'column'))[0];
}

function significantWords(text: string): string[] {
  return normaliseText(text).match(/[\p{L}\p{N}]{3,}/gu) ?? [];
}

/** An answer takes the line's place only if it names most of what the line was about. */
function isRewrite(answer: string, subject: string): boolean {
  const [said, wanted] = [new Set(significantWords(answer)), significantWords(subject)];
  return wanted.length > 0 && wanted.filter((word) => said.has(word)).length > wanted.length / 2;
}

/** The statement's wording with the answer worked in. */
function rewordStatement(
  text: string,
  statement: SpecStatement,
  rule: LintRule,
  answer: string,
): string {
  const { wording, form } = statement;
  const words =
    form === 'cell' ? escapeInline(answer).replace(/(?<!^\\)\|/g, '\\|') : escapeInline(answer);
  const written = text.slice(wording.start, wording.end);
  const flagged = findFlaggedWords(statement, rule) ?? { start: wording.end, end: wording.end };
  const [before, after] = [
    text.slice(wording.start, flagged.start),
    text.slice(flagged.end, wording.end),
  ];
  // An id inside the wording's emphasis is written again.
  const id = statement.id && statement.id.end > wording.start ? statement.id.name : undefined;
  if (isRewrite(answer, (before + after).replace(id ?? '', '')))
    return id ? `**${id}**: ${words}` : words;
  if (rule === 'placeholder')
    return before + (after.trim() === '' ? words : words.replace(/\.$/, '')) + after;
  const stop = /[.;]?(?:\*\*)?$/.exec(written)?.[0] ?? '';
  return `${written.slice(0, written.length - stop.length)} (${words.replace(/\.$/, '')})${stop}`;
}

function findFlaggedWords(statement: SpecStatement, rule: LintRule): TextSpan | undefined {
  if (rule === 'placeholder') return checkPlaceholder(statement)?.at;
  if (rule === 'untestable-criterion') return checkUntestableCriterion(statement)?.at;
  return rule === 'vague-word' ? checkVagueWord(statement)?.at : undefined;
}

function addMissingSection(document: SpecDocument, rule: LintRule, answer: string): TextEdit {
  if (rule === 'missing-goal') {
    const part = findSection(document, 'goal');
    return part
      ? appendBlocks(document, part, escapeInline(answer))
      : addSection(document, 'goal', escapeInline(answer));
  }
  const lines = answer
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^\s*(?:[-*•]|\d+[.)])\s+(?:\[ \] )?/, '').trim());
  return addStatements(document, 'criteria', lines.filter(Boolean).map(textAsWording));
}

function fixStatement(
  { text, parts }: SpecDocument,
  statement: SpecStatement,
  rule: LintRule,
  answer: string,
): string {
  if (rule === 'open-question') {
    const rest = removeStatement(text, statement, parts);
    const line = `${escapeInline(extractQuestion(statement))} → ${escapeInline(answer)}`;
    return applyEdits(rest, [addEntries(indexSpec(rest), 'clarifications', [line])]);
  }
  const { id, wording } = statement;
  const reworded = { ...wording, insert: rewordStatement(text, statement, rule, answer) };
  if (rule !== 'duplicate-id' || !id) return applyEdits(text, [reworded]);
  const fresh = nextFreeId(text, id.name);
  if (id.end > wording.start)
    return applyEdits(text, [{ ...reworded, insert: reworded.insert.replace(id.name, fresh) }]);
  return applyEdits(text, [{ start: id.start, end: id.end, insert: fresh }, reworded]);
}

/**
 * The spec with the user's answer put in. Undefined when the answer is blank, or the entry has been
 * reworded or removed, or the section added, since the finding.
 */
export function applyLintFix(
  text: string,
  finding: Pick<LintFinding, 'rule' | 'text' | 'entry'>,
  answer: string,
): string | undefined {
  if (answer.trim() === '') return undefined;
  const document = indexSpec(text);
  const statements = extractStatements(text, document.parts);
  const { rule, entry } = finding;
  if (entry === null) {
    const isMissing = checkMissingSections(document, statements).some((each) => each.rule === rule);
    return isMissing ? applyEdits(text, [addMissingSection(document, rule, answer)]) : undefined;
  }
  const statement = findAgain(text, statements, finding.text, entry);
  return statement && fixStatement(document, statement, rule, answer);
}

/** The same as one edit, for the editor to make and undo. */
export function createLintFix(
  text: string,
  finding: Pick<LintFinding, 'rule' | 'text' | 'entry'>,
  answer: string,
): TextEdit | undefined {
  const fixed = applyLintFix(text, finding, answer);
  return fixed === undefined ? undefined : diffAsEdit(text, fixed);
}
