import { formatPercent } from '../../interview/clarity/ambiguity-score';
import {
  currentAmbiguity,
  isReadByModel,
  latestAssessment,
} from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import { gapAnswers } from '../../interview/ledger/source-items';
import { getSpecStatus } from '../../interview/review/spec-status';
import { PASSED_VERDICTS } from '../../interview/review/spec-verdict';
import type { TracedLine } from '../../interview/review/trace-line';
import { reviewedGoal, traceSpec } from '../../interview/review/trace-spec';
import { openQuestionItems } from '../../interview/review/unsettled-items';
import type { SourceSpec, SpecGap } from '../../interview/review/written-lines';
import { applyLintFix } from '../lint/lint-fix';
import { escapeInline, joinBlocks } from '../markdown-builder';
import type { Wording } from '../parser/node-text';
import { roleEntries } from '../parser/parse-entries';
import { indexSpec } from '../parser/spec-document';
import { type SpecEntry, textAsWording } from '../parser/spec-entry';
import { openQuestionLines } from '../renderer/ledger-sections';
import type { SectionKey } from '../spec-headings';
import { addEntries } from './add-entries';
import { addStatements } from './add-requirements';
import { appendToSeedList, removeSeedCriteria, setSeedGoal } from './edit-seed';
import { mergeSpec } from './merge-spec';
import { removeEntry, replaceWords, setGoal } from './replace-line';
import { applyEdits } from './text-edits';

// Works the answers of an interview into the existing spec that it started from.

const LIST_SECTIONS = ['constraints', 'nonGoals', 'criteria'] as const;

/** The ledger's ids mean nothing in someone else's spec, so only the label is kept. */
function labelled({ text, sources, proposed }: TracedLine): string {
  const label =
    sources.find((source) => source.label !== null)?.label ?? (proposed ? 'partly proposed' : null);
  return label ? `${text} (${label})` : text;
}

function clarificationText(gap: SpecGap, answer: string): string {
  return `${gap.question.replace(/ Your answer is added to the line\.$/, '')} → ${answer}`;
}

function fillGaps(text: string, interview: Interview): string {
  const filled = gapAnswers(interview).reduce((current, { gap, answer }) => {
    const fallback = (): string =>
      applyEdits(current, [
        addEntries(indexSpec(current), 'clarifications', [
          escapeInline(clarificationText(gap, answer)),
        ]),
      ]);
    return applyLintFix(current, gap, answer) ?? fallback();
  }, text);
  const goal = reviewedGoal(interview)?.resolution?.text;
  return goal === undefined
    ? filled
    : applyEdits(filled, [setGoal(indexSpec(filled), escapeInline(goal))]);
}

function addNewLines(text: string, interview: Interview): string {
  const traced = traceSpec(interview);
  const questions = openQuestionLines(interview).map((line) => line.replace(/^\*\*D\d+\*\* /, ''));
  const lists: [SectionKey, Wording[]][] = [
    ...LIST_SECTIONS.map((key): [SectionKey, Wording[]] => [
      key,
      traced[key].map((line) => textAsWording(labelled(line))),
    ]),
    ['openQuestions', questions.map((markdown) => ({ text: markdown, markdown }))],
  ];
  return lists.reduce(
    (current, [key, lines]) =>
      lines.length === 0
        ? current
        : applyEdits(current, [addStatements(indexSpec(current), key, lines)]),
    text,
  );
}

/** A spec that says it did not pass stops saying so once this interview has. */
function updateStatus(text: string, interview: Interview): string {
  if (getSpecStatus(interview) !== 'PASSED') return text;
  const entries = roleEntries(indexSpec(text), 'metadata');
  const find = (start: RegExp): SpecEntry[] => entries.filter(({ head }) => start.test(head.text));
  const status = find(/^Status: BELOW_THRESHOLD_EARLY_EXIT$/);
  if (status.length === 0) return text;
  return applyEdits(text, [
    ...status.map((entry) => replaceWords(text, entry, 'Status: PASSED')),
    ...find(/^Final Ambiguity Score:/).map((entry) =>
      replaceWords(
        text,
        entry,
        `Final Ambiguity Score: ${formatPercent(currentAmbiguity(interview))}`,
      ),
    ),
    ...find(/^Risk: this spec did not pass\./).map((entry) => removeEntry(text, entry)),
  ]);
}

/** A spec of ours names who read it last, which decides whether it may be called ready. */
function updateInterviewer(text: string, interview: Interview): string {
  const entries = roleEntries(indexSpec(text), 'metadata');
  const line = entries.find(({ head }) => head.text.startsWith('Interviewer: '));
  const { name } = latestAssessment(interview)?.by ?? interview.interviewer;
  const before = line?.head.text.replace(' (no model was used)', '') ?? '';
  if (!line || before.endsWith(name)) return text;
  const notes = entries.filter(({ head }) =>
    head.text.startsWith(`Verdict: ${PASSED_VERDICTS.checklist}`),
  );
  return applyEdits(text, [
    replaceWords(text, line, escapeInline(`${before}, then ${name}`)),
    ...notes.map((entry) => removeEntry(text, entry)),
  ]);
}

/** The spec in its own layout, with the answers in it. */
export function refineMarkdown(text: string, interview: Interview): string {
  const refined = updateStatus(addNewLines(fillGaps(text, interview), interview), interview);
  return refined === text && !isReadByModel(interview)
    ? text
    : updateInterviewer(refined, interview);
}

/** A seed takes new entries at the end of its lists. None of its own is reworded. */
export function refineSeed(text: string, interview: Interview): string {
  const traced = traceSpec(interview);
  const answers = gapAnswers(interview);
  const answersTo = (rule: SpecGap['rule']): string[] =>
    answers.filter(({ gap }) => gap.rule === rule).map(({ answer }) => answer);
  const others = answers.filter(({ gap }) => !gap.rule.startsWith('missing-'));
  const goal = reviewedGoal(interview)?.resolution?.text ?? answersTo('missing-goal')[0];
  const open = openQuestionItems(interview).filter(({ role }) => role !== 'spec-gap');
  const lists: [string, string[]][] = [
    ['constraints', traced.constraints.map(labelled)],
    ['non_goals', traced.nonGoals.map(labelled)],
    ['acceptance_criteria', [...answersTo('missing-criteria'), ...traced.criteria.map(labelled)]],
    ['open_questions', open.map(({ question }) => question.text)],
    ['clarifications', others.map(({ gap, answer }) => clarificationText(gap, answer))],
  ];
  const trimmed = removeSeedCriteria(
    goal === undefined ? text : setSeedGoal(text, goal),
    interview.fileEdits.takenOut,
  );
  return lists.reduce(
    (current, [key, entries]) => appendToSeedList(current, key, entries),
    trimmed,
  );
}

/** A new spec of ours that has an existing spec's text in it, as it was written. */
export function embedSourceSpec(
  source: SourceSpec,
  interview: Interview,
  rendered: string,
): string {
  const { parts } = indexSpec(source.text);
  const title = parts.some(({ naming }) => naming === 'title')
    ? ''
    : rendered.slice(0, rendered.indexOf('\n'));
  const theirs = `${joinBlocks(title, fillGaps(source.text, interview))}\n`;
  return mergeSpec(
    { base: '', theirs, ours: rendered },
    { hasChanged: () => true, winner: 'theirs' },
  ).text;
}
