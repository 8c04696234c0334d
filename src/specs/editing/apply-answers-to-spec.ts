import { formatPercent } from '../../interview/clarity/ambiguity-score';
import {
  currentAmbiguity,
  isReadByModel,
  latestAssessment,
} from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import { gapReplies, noteOn, type GapReply } from '../../interview/ledger/source-items';
import { getSpecStatus } from '../../interview/review/spec-status';
import { PASSED_VERDICTS } from '../../interview/review/spec-verdict';
import { hasChangedSinceWritten, type TracedLine } from '../../interview/review/trace-line';
import { reviewedGoal, traceSpec } from '../../interview/review/trace-spec';
import { openQuestionItems } from '../../interview/review/unsettled-items';
import type { FileEdits, SourceSpec } from '../../interview/review/written-lines';
import { formatNote } from '../lint/gap-rules';
import { applyLintFixes, renumberDuplicates } from '../lint/lint-fix';
import { escapeInline, joinBlocks } from '../markdown-builder';
import type { Wording } from '../parser/node-text';
import { roleEntries } from '../parser/parse-entries';
import { indexSpec } from '../parser/spec-document';
import { type SpecEntry, textAsWording } from '../parser/spec-entry';
import { openQuestionLines } from '../renderer/ledger-sections';
import type { SectionKey } from '../spec-headings';
import { addEntries } from './add-entries';
import { addStatements } from './add-requirements';
import { applyReviewEdits, quoteLine, rewordGoal, type EditedText } from './apply-review-edits';
import { appendToSeedList, setSeedGoal } from './edit-seed';
import { mergeSpec } from './merge-spec';
import { removeEntry } from './remove-statement';
import { replaceWords } from './replace-line';
import { applySeedReviewEdits, fillSeedGaps } from './seed-entries';
import { applyEdits } from './text-edits';

// Works the answers of an interview into the existing spec that it started from.

/** The steps of refining, for one file format. */
export interface SpecEditor {
  /** Puts each answer into the line that it is about. */
  fillGaps: (text: string, replies: readonly GapReply[]) => EditedText;
  /** Adds what else the interview settled or left open. */
  addLines: (text: string, interview: Interview) => string;
  /** The same, for a file that was edited after we wrote `base` into it. */
  merge: (texts: Record<'base' | 'theirs' | 'ours', string>, interview: Interview) => string;
  applyReviewEdits: (text: string, edits: FileEdits) => EditedText;
}

const LIST_SECTIONS = ['constraints', 'nonGoals', 'criteria'] as const;

/** The ledger's ids mean nothing in someone else's spec, so only the label is kept. */
function labelled({ text, sources, proposed }: TracedLine): string {
  const label =
    sources.find((source) => source.label !== null)?.label ?? (proposed ? 'partly proposed' : null);
  return label ? `${text} (${label})` : text;
}

/** What becomes of the replies that found no line. */
function describeUnplaced(
  replies: readonly GapReply[],
): Record<'clarifications' | 'openQuestions' | 'notes', string[]> {
  const asked = ({ finding }: GapReply): string =>
    finding.question.replace(/ Your answer is added to the line\.$/, '');
  const answered = replies.filter(({ answer }) => answer !== undefined);
  return {
    clarifications: answered.map((reply) => `${asked(reply)} → ${reply.answer ?? ''}`),
    openQuestions: replies.flatMap((reply) =>
      reply.note === undefined ? [] : [`${asked(reply)} ${formatNote(reply.note)}`],
    ),
    notes: answered.map(
      ({ finding, answer = '' }) =>
        `${quoteLine(finding.text || finding.question)} has changed in the file, so your answer ${quoteLine(answer)} goes under Clarifications.`,
    ),
  };
}

function fillMarkdownGaps(text: string, replies: readonly GapReply[]): EditedText {
  const filled = applyLintFixes(text, replies);
  const unplaced = describeUnplaced(filled.unplaced);
  const add = (current: string, key: 'openQuestions' | 'clarifications'): string =>
    unplaced[key].length === 0
      ? current
      : applyEdits(current, [addEntries(indexSpec(current), key, unplaced[key].map(escapeInline))]);
  return {
    text: renumberDuplicates(add(add(filled.text, 'openQuestions'), 'clarifications')),
    notes: unplaced.notes,
  };
}

function withReviewedGoal(text: string, interview: Interview): string {
  const goal = reviewedGoal(interview)?.resolution?.text;
  return goal === undefined ? text : rewordGoal(text, goal);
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
    withReviewedGoal(text, interview),
  );
}

/** A spec stops saying that it failed once this interview passes, and that it passed while it has gaps. */
function updateStatus(text: string, interview: Interview): string {
  const entries = roleEntries(indexSpec(text), 'metadata');
  const find = (start: RegExp): SpecEntry[] => entries.filter(({ head }) => start.test(head.text));
  if (interview.source?.gapsLeft) {
    const failed = 'Status: BELOW_THRESHOLD_EARLY_EXIT';
    return applyEdits(
      text,
      find(/^Status: PASSED$/).map((entry) => replaceWords(text, entry, failed)),
    );
  }
  if (getSpecStatus(interview) !== 'PASSED') return text;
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

/** Brings the Metadata of a refined spec up to date. `original` is its text before the interview. */
export function updateMetadata(text: string, interview: Interview, original: string): string {
  const refined = updateStatus(text, interview);
  return refined === original && !isReadByModel(interview)
    ? text
    : updateInterviewer(refined, interview);
}

export const MARKDOWN_EDITOR: SpecEditor = {
  fillGaps: fillMarkdownGaps,
  addLines: addNewLines,
  merge: (texts, interview) =>
    mergeSpec(texts, {
      hasChanged: (id) => hasChangedSinceWritten(interview, id),
      winner: 'theirs',
    }).text,
  applyReviewEdits,
};

function appendToSeed(text: string, lists: Record<string, string[]>): string {
  return Object.entries(lists).reduce(
    (current, [key, entries]) => appendToSeedList(current, key, entries),
    text,
  );
}

function fillSeed(text: string, replies: readonly GapReply[]): EditedText {
  const answersTo = (rule: string): string[] =>
    replies.flatMap(({ finding, answer }) => (finding.rule === rule ? (answer ?? []) : []));
  const [goal] = answersTo('missing-goal');
  const filled = fillSeedGaps(
    goal === undefined ? text : setSeedGoal(text, goal),
    replies.filter(({ finding, answer }) => !finding.rule.startsWith('missing-') || !answer),
  );
  const { clarifications, openQuestions, notes } = describeUnplaced(filled.unplaced);
  const lists = {
    acceptance_criteria: answersTo('missing-criteria'),
    open_questions: openQuestions,
    clarifications,
  };
  return { text: appendToSeed(filled.text, lists), notes };
}

function addSeedLines(text: string, interview: Interview): string {
  const traced = traceSpec(interview);
  const goal = reviewedGoal(interview)?.resolution?.text;
  const open = openQuestionItems(interview).filter(({ role }) => role !== 'spec-gap');
  return appendToSeed(goal === undefined ? text : setSeedGoal(text, goal), {
    constraints: traced.constraints.map(labelled),
    non_goals: traced.nonGoals.map(labelled),
    acceptance_criteria: traced.criteria.map(labelled),
    open_questions: open.map((item) => {
      const note = noteOn(interview, item);
      return note === undefined ? item.question.text : `${item.question.text} ${formatNote(note)}`;
    }),
  });
}

export const SEED_EDITOR: SpecEditor = {
  fillGaps: fillSeed,
  addLines: addSeedLines,
  merge: ({ theirs }, interview) => addSeedLines(theirs, interview),
  applyReviewEdits: applySeedReviewEdits,
};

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
  const filled = fillMarkdownGaps(source.text, gapReplies(interview)).text;
  const theirs = `${joinBlocks(title, withReviewedGoal(filled, interview))}\n`;
  return mergeSpec(
    { base: '', theirs, ours: rendered },
    { hasChanged: () => true, winner: 'theirs' },
  ).text;
}
