import { HEADINGS, NOTHING } from '../headings';
import { inline } from '../markdown';
import { plainText } from '../reading/outline';
import { rangesIn, type LintFinding, type LintRange, type Span } from './finding';
import { questionIn } from './gaps';
import { freeId } from './ids';
import { missingSections } from './missing';
import { partsOf, spanOfNode, type Part } from './parts';
import { statementsOf, type Statement } from './statements';

export interface LintFix extends Span {
  insert: string;
}

type Addition = 'goal' | 'criteria' | 'clarifications';

/** A new section goes above the first of these, or else at the end. */
const FOLLOWERS: Record<Addition, (part: Part) => boolean> = {
  goal: ({ role, depth }) => depth > 1 && role !== 'metadata' && role !== 'clarity',
  criteria: ({ role }) => ['decisions', 'openQuestions', 'context', 'transcript'].includes(role),
  clarifications: ({ role }) => ['assumptions', 'context', 'transcript'].includes(role),
};

function applied(text: string, { start, end, insert }: LintFix): string {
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
function addition(text: string, key: Addition, lines: readonly string[]): LintFix {
  const eol = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const at = (start: number, insert: string): LintFix => ({ start, end: start, insert });
  const parts = partsOf(text);
  const body = lines.join(eol);
  const part = parts.findLast(({ role }) => role === key);
  const last = part?.blocks.findLast(({ type }) => type !== 'thematicBreak') ?? part?.heading;
  if (last) {
    const span = spanOfNode(last);
    if (plainText(last) === NOTHING) return { ...span, insert: body };
    const continues = last.type === 'list' && text[span.start] === '-';
    return at(span.end, (continues ? eol : eol + eol) + body);
  }
  const section = `## ${HEADINGS[key]}${eol}${eol}${body}${eol}`;
  const next = parts.find((each) => each.depth <= 2 && FOLLOWERS[key](each))?.heading;
  if (next) return at(spanOfNode(next).start, section + eol);
  return at(text.length, (text === '' ? '' : text.endsWith(eol) ? eol : eol + eol) + section);
}

/** Removes the statement's lines, and its heading if nothing else stands under it. */
function without(text: string, { whole, part }: Statement, parts: readonly Part[]): string {
  const [only, ...others] = part.blocks.map(spanOfNode);
  const hasLesser = (parts[parts.indexOf(part) + 1]?.depth ?? 0) > part.depth;
  const isAlone = others.length === 0 && only?.start === whole.start && only.end === whole.end;
  const heading = isAlone && !hasLesser ? part.heading : undefined;
  const before = text.slice(0, heading ? spanOfNode(heading).start : whole.start);
  const lineEnds = heading ? /^\s*\n/ : /^[ \t]*\r?\n/;
  return before.replace(/(?<=^|\n)[ \t]+$/, '') + text.slice(whole.end).replace(lineEnds, '');
}

/** Of the entries that still read the same, the nearest to where the finding was. */
function findAgain(
  text: string,
  statements: readonly Statement[],
  wanted: string,
  entry: LintRange,
): Statement | undefined {
  const rangeOf = rangesIn(text);
  const off = (statement: Statement, key: 'line' | 'column'): number =>
    Math.abs(rangeOf(statement.wording)[key] - entry[key]);
  return statements
    .filter((statement) => statement.text === wanted)
    .sort((a, b) => off(a, 'line') - off(b, 'line') || off(a, 'column') - off(b, 'column'))[0];
}

function checklist(answer: string): string[] {
  return answer
    .split(/[\r\n]+/)
    .map((line) => inline(line.replace(/^\s*(?:[-*•]|\d+[.)])\s+(?:\[ \] )?/, '')))
    .filter((line) => line !== '')
    .map((line, index) => `- [ ] AC${index + 1} ${line}`);
}

/**
 * The edit that puts the user's answer in, as offsets into `text`. Undefined when the answer is
 * blank, or the entry has been reworded or removed, or the section added, since the finding.
 */
export function fixFor(text: string, finding: LintFinding, answer: string): LintFix | undefined {
  const words = inline(answer);
  if (words === '') return undefined;
  const parts = partsOf(text);
  const statements = statementsOf(text, parts);
  const { rule, entry } = finding;
  if (entry === null) {
    if (!missingSections(text, parts, statements).some((each) => each.rule === rule))
      return undefined;
    return rule === 'missing-goal'
      ? addition(text, 'goal', [words])
      : addition(text, 'criteria', checklist(answer));
  }
  const statement = findAgain(text, statements, finding.text, entry);
  if (!statement) return undefined;
  if (rule === 'open-question') {
    const rest = without(text, statement, parts);
    const line = `- ${inline(questionIn(statement))} → ${words}`;
    return difference(text, applied(rest, addition(rest, 'clarifications', [line])));
  }
  const { id, wording, end, form } = statement;
  const insert = form === 'cell' ? words.replace(/(?<!^\\)\|/g, '\\|') : words;
  if (!id) return { start: wording.start, end, insert };
  const name = rule === 'duplicate-id' ? freeId(text, id.name) : id.name;
  // The id is inside the wording's emphasis, so it is written again.
  if (id.end > wording.start)
    return { start: wording.start, end, insert: `**${name}**: ${insert}` };
  if (name === id.name) return { start: wording.start, end, insert };
  return { start: id.start, end, insert: name + text.slice(id.end, wording.start) + insert };
}
