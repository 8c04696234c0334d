import { SPEC_HEADINGS, EMPTY_SECTION_TEXT } from '../spec-headings';
import { escapeInline } from '../markdown-builder';
import { plainText } from '../parser/markdown-outline';
import {
  createRangeConverter,
  type LintFinding,
  type LintRange,
  type TextSpan,
} from './lint-finding';
import { extractQuestion } from './gap-rules';
import { nextFreeId } from './duplicate-id-rule';
import { checkMissingSections } from './missing-section-rule';
import { splitIntoParts, nodeSpan, type SpecPart } from './spec-parts';
import { extractStatements, type SpecStatement } from './spec-statements';

export interface LintFix extends TextSpan {
  insert: string;
}

type Addition = 'goal' | 'criteria' | 'clarifications';

/** A new section goes above the first of these, or else at the end. */
const FOLLOWERS: Record<Addition, (part: SpecPart) => boolean> = {
  goal: ({ role, depth }) => depth > 1 && role !== 'metadata' && role !== 'clarity',
  criteria: ({ role }) => ['decisions', 'openQuestions', 'context', 'transcript'].includes(role),
  clarifications: ({ role }) => ['assumptions', 'context', 'transcript'].includes(role),
};

function applyFix(text: string, { start, end, insert }: LintFix): string {
  return text.slice(0, start) + insert + text.slice(end);
}

/** The one edit that turns `before` into `after`. */
function difference(before: string, after: string): LintFix {
  const shorter = Math.min(before.length, after.length);
  let [start, kept] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (kept < shorter - start && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  // An editor cannot place an edit inside a line break or a surrogate pair.
  if (/[\r\uD800-\uDBFF]/.test(before[start - 1] ?? '')) start--;
  if (kept > 0 && /[\n\uDC00-\uDFFF]/.test(before.at(-kept) ?? '')) kept--;
  return { start, end: before.length - kept, insert: after.slice(start, after.length - kept) };
}

/** Adds lines to a section, which is made if the spec has none. */
function appendToSection(text: string, key: Addition, lines: readonly string[]): LintFix {
  const eol = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const at = (start: number, insert: string): LintFix => ({ start, end: start, insert });
  const parts = splitIntoParts(text);
  const body = lines.join(eol);
  const part = parts.findLast(({ role }) => role === key);
  const last = part?.blocks.findLast(({ type }) => type !== 'thematicBreak') ?? part?.heading;
  if (last) {
    const span = nodeSpan(last);
    if (plainText(last) === EMPTY_SECTION_TEXT) return { ...span, insert: body };
    const continues = last.type === 'list' && text[span.start] === '-';
    return at(span.end, (continues ? eol : eol + eol) + body);
  }
  const section = `## ${SPEC_HEADINGS[key]}${eol}${eol}${body}${eol}`;
  const next = parts.find((each) => each.depth <= 2 && FOLLOWERS[key](each))?.heading;
  if (next) return at(nodeSpan(next).start, section + eol);
  return at(text.length, (text === '' ? '' : text.endsWith(eol) ? eol : eol + eol) + section);
}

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

function checklist(answer: string): string[] {
  return answer
    .split(/[\r\n]+/)
    .map((line) => escapeInline(line.replace(/^\s*(?:[-*•]|\d+[.)])\s+(?:\[ \] )?/, '')))
    .filter((line) => line !== '')
    .map((line, index) => `- [ ] AC${index + 1} ${line}`);
}

/**
 * The edit that puts the user's answer in, as offsets into `text`. Undefined when the answer is
 * blank, or the entry has been reworded or removed, or the section added, since the finding.
 */
export function createLintFix(
  text: string,
  finding: LintFinding,
  answer: string,
): LintFix | undefined {
  const words = escapeInline(answer);
  if (words === '') return undefined;
  const parts = splitIntoParts(text);
  const statements = extractStatements(text, parts);
  const { rule, entry } = finding;
  if (entry === null) {
    if (!checkMissingSections(text, parts, statements).some((each) => each.rule === rule))
      return undefined;
    return rule === 'missing-goal'
      ? appendToSection(text, 'goal', [words])
      : appendToSection(text, 'criteria', checklist(answer));
  }
  const statement = findAgain(text, statements, finding.text, entry);
  if (!statement) return undefined;
  if (rule === 'open-question') {
    const rest = removeStatement(text, statement, parts);
    const line = `- ${escapeInline(extractQuestion(statement))} → ${words}`;
    return difference(text, applyFix(rest, appendToSection(rest, 'clarifications', [line])));
  }
  const { id, wording, end, form } = statement;
  const insert = form === 'cell' ? words.replace(/(?<!^\\)\|/g, '\\|') : words;
  if (!id) return { start: wording.start, end, insert };
  const name = rule === 'duplicate-id' ? nextFreeId(text, id.name) : id.name;
  // The id is inside the wording's emphasis, so it is written again.
  if (id.end > wording.start)
    return { start: wording.start, end, insert: `**${name}**: ${insert}` };
  if (name === id.name) return { start: wording.start, end, insert };
  return { start: id.start, end, insert: name + text.slice(id.end, wording.start) + insert };
}
