import { addSection, appendBlocks, findSection } from '../editing/add-entries';
import { addStatements } from '../editing/add-requirements';
import { applyEdits, diffAsEdit, type TextEdit } from '../editing/text-edits';
import { escapeInline } from '../markdown-builder';
import { indexSpec, type SpecDocument } from '../parser/spec-document';
import { textAsWording } from '../parser/spec-entry';
import { addAnswer, fillPlaceholder } from './answer-wording';
import { checkDuplicateIds, nextFreeId } from './duplicate-id-rule';
import { checkOpenQuestion, findPlaceholders, formatNote } from './gap-rules';
import type { LintRule } from './lint-finding';
import { locateFindings, type KeptFinding } from './locate-findings';
import { checkMissingSections } from './missing-section-rule';
import { moveAnsweredQuestion } from './move-question';
import { extractStatements, type SpecStatement } from './spec-statements';
import { checkUntestableCriterion, checkVagueWord } from './wording-rules';

/** A finding that was asked about. It has an answer, a note given in place of one, or neither. */
export interface FindingReply {
  finding: KeptFinding;
  answer?: string;
  note?: string;
}

export interface FixedText<Reply> {
  text: string;
  /** Those whose answer or note found no line to go into. */
  unplaced: Reply[];
}

function readStatements(text: string): { document: SpecDocument; statements: SpecStatement[] } {
  const document = indexSpec(text);
  return { document, statements: extractStatements(text, document.parts) };
}

function withReply(
  line: string,
  statement: SpecStatement,
  { finding: { rule, blank = 0 }, answer, note }: FindingReply,
): string {
  const escape = (words: string): string =>
    statement.form === 'cell'
      ? escapeInline(words).replace(/(?<!^\\)\|/g, '\\|')
      : escapeInline(words);
  if (rule === 'open-question')
    return note === undefined ? line : `${line} ${formatNote(escape(note))}`;
  if (answer === undefined) return line;
  const placeholder = rule === 'placeholder' && findPlaceholders(statement.prose)[blank];
  if (placeholder) return fillPlaceholder(line, placeholder, escape(answer));
  const vague = rule === 'vague-word' ? checkVagueWord(statement) : undefined;
  const at = (rule === 'untestable-criterion' ? checkUntestableCriterion(statement) : vague)?.at;
  const { start } = statement.wording;
  return addAnswer(line, at && { start: at.start - start, end: at.end - start }, escape(answer));
}

/** The last placeholder is filled first, so that the others stay where they were found. */
function rewordStatement(
  text: string,
  statement: SpecStatement,
  replies: readonly FindingReply[],
): TextEdit {
  const { start, end } = statement.wording;
  const insert = replies
    .toSorted((a, b) => (b.finding.blank ?? -1) - (a.finding.blank ?? -1))
    .reduce((line, reply) => withReply(line, statement, reply), text.slice(start, end));
  return { start, end, insert };
}

function renumber(text: string, id: SpecStatement['id']): string {
  return id ? applyEdits(text, [{ ...id, insert: nextFreeId(text, id.name) }]) : text;
}

/** Gives each entry whose id an earlier one has the next free id. */
export function renumberDuplicates(text: string): string {
  const ids = [...checkDuplicateIds(readStatements(text).statements).keys()].flatMap(
    ({ id }) => id ?? [],
  );
  const edits: TextEdit[] = [];
  for (const id of ids) {
    const taken = [text, ...edits.map(({ insert }) => insert)].join(' ');
    edits.push({ ...id, insert: nextFreeId(taken, id.name) });
  }
  return applyEdits(text, edits);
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

/** Tells a question from the others after those above it have moved. */
function identify(text: string, { part, wording }: SpecStatement): string {
  return `${part.title}\n${text.slice(wording.start, wording.end)}`;
}

/** The edit for a reply that changes more than its line's words. Undefined if its place is gone. */
function restructure(
  text: string,
  rule: LintRule,
  answer: string,
  isAsked: (text: string, statement: SpecStatement) => boolean,
): string | undefined {
  const { document, statements } = readStatements(text);
  if (rule === 'open-question') {
    const question = statements.find((each) => isAsked(text, each) && checkOpenQuestion(each));
    return question && moveAnsweredQuestion(document, question, answer);
  }
  const isMissing = checkMissingSections(document, statements).some((each) => each.rule === rule);
  return isMissing ? applyEdits(text, [addMissingSection(document, rule, answer)]) : undefined;
}

/** Works the replies into the text as it is now. Those with no answer only hold their own lines. */
export function applyLintFixes<Reply extends FindingReply>(
  text: string,
  replies: readonly Reply[],
): FixedText<Reply> {
  const { statements } = readStatements(text);
  const findings = replies.map(({ finding }) => finding);
  const places = locateFindings(text, statements, findings);
  const edits = [...new Set(places)].flatMap((statement) => {
    const own = replies.filter((_, index) => places[index] === statement);
    return statement ? [rewordStatement(text, statement, own)] : [];
  });
  const fixed: FixedText<Reply> = { text: applyEdits(text, edits), unplaced: [] };
  for (const [index, reply] of replies.entries()) {
    const [{ rule, entry }, place] = [reply.finding, places[index]];
    if (reply.answer === undefined) {
      const isNoted = rule === 'open-question' && place !== undefined;
      if (reply.note !== undefined && !isNoted) fixed.unplaced.push(reply);
    } else if (entry === null || rule === 'open-question' || !place) {
      const isAsked = (now: string, each: SpecStatement): boolean =>
        place !== undefined && identify(now, each) === identify(text, place);
      const next = restructure(fixed.text, rule, reply.answer, isAsked);
      if (next === undefined) fixed.unplaced.push(reply);
      else fixed.text = next;
    }
  }
  return fixed;
}

/**
 * One answer as one edit, for the editor to make and undo. Undefined when the answer is blank, or
 * its entry is gone, or the section has been added since the finding.
 */
export function createLintFix(
  text: string,
  finding: KeptFinding,
  answer: string,
): TextEdit | undefined {
  if (answer.trim() === '') return undefined;
  const fixed = applyLintFixes(text, [{ finding, answer }]);
  if (fixed.unplaced.length > 0) return undefined;
  if (finding.rule !== 'duplicate-id') return diffAsEdit(text, fixed.text);
  // The id stands before the words, so it has not moved.
  const [place] = locateFindings(text, readStatements(text).statements, [finding]);
  return diffAsEdit(text, renumber(fixed.text, place?.id));
}
