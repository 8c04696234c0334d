import { memoize } from '../../common/memoize';
import { isSameText } from '../../common/text-helpers';
import { meaningWords } from '../../common/word-matching';
import type { Interview } from '../../interview/interview-state';
import { gapReplies, type GapReply } from '../../interview/ledger/source-items';
import { hasChangedSinceWritten } from '../../interview/review/trace-line';
import { traceSpec } from '../../interview/review/trace-spec';
import type { SourceSpec } from '../../interview/review/written-lines';
import {
  embedSourceSpec,
  MARKDOWN_EDITOR,
  SEED_EDITOR,
  updateMetadata,
  type SpecEditor,
} from '../../specs/editing/apply-answers-to-spec';
import { applyReviewEdits, rewordGoal } from '../../specs/editing/apply-review-edits';
import { carryChanges } from '../../specs/editing/carry-changes';
import { highestCriterion, keepCriterionIds } from '../../specs/editing/criterion-ids';
import { listWrittenLines } from '../../specs/editing/find-hand-edits';
import type { MergeOptions } from '../../specs/editing/merge-lines';
import { mergeSpec, type MergedSpec } from '../../specs/editing/merge-spec';
import { countGaps } from '../../specs/lint/lint-text';
import { isSeed } from '../../specs/parser/parse-seed';
import { parseSpecLeniently } from '../../specs/parser/parse-spec';
import { indexSpec } from '../../specs/parser/spec-document';
import { renderSpec } from '../../specs/renderer/render-spec';
import type { Spec } from '../../specs/spec-types';

export interface NextSpecText extends MergedSpec {
  /** What we would write if nobody had edited the file. It is the base of the next merge. */
  rendered: string;
  /** Where an answer or an edit could not be made as it was meant, a sentence each. */
  notes: string[];
  /** The spec that the interview started from, brought up to date with this text. */
  source?: SourceSpec;
}

function renderOwn(interview: Interview, existing: string | undefined): string {
  const { source, spec, fileEdits } = interview;
  const own = renderSpec(interview, new Date().toISOString());
  const rendered = source ? embedSourceSpec(source, interview, own) : own;
  if (!spec) return rendered;
  const base = indexSpec(spec.text);
  const highest = Math.max(highestCriterion(base, indexSpec(existing ?? '')), fileEdits.highestId);
  return keepCriterionIds(base, rendered, highest);
}

/** The goal that the user typed in the review takes the place of one that they wrote in the file. */
function withReviewedGoal(text: string, interview: Interview): string {
  const { written, takenOut } = interview.fileEdits;
  const isReplaced = written.some(
    (line) => line.section === 'goal' && takenOut.includes(line.text),
  );
  return isReplaced ? rewordGoal(text, traceSpec(interview).goal) : text;
}

function nextOwnText(
  interview: Interview,
  existing: string | undefined,
  winner: MergeOptions['winner'],
): NextSpecText {
  const rendered = renderOwn(interview, existing);
  const hasChanged = (id: string): boolean => hasChangedSinceWritten(interview, id);
  const base = interview.spec?.text ?? '';
  const { text, conflicts } =
    existing === undefined
      ? { text: rendered, conflicts: [] }
      : mergeSpec({ base, theirs: existing, ours: rendered }, { hasChanged, winner });
  const edited = applyReviewEdits(withReviewedGoal(text, interview), interview.fileEdits);
  return { ...edited, rendered, conflicts };
}

/** Leaves only the changed answers that are in none of the lines that the merge wrote. */
function withoutMergedAnswers(interview: Interview, before: string, after: string): GapReply[] {
  const old = new Set(before.split('\n'));
  const written = meaningWords(
    after
      .split('\n')
      .filter((line) => !old.has(line))
      .join(' '),
  );
  return gapReplies(interview).map(({ id, finding, answer }) => {
    const isMerged = meaningWords(answer ?? '').every((word) => written.includes(word));
    const isDue = hasChangedSinceWritten(interview, id) && !isMerged;
    return { id, finding, answer: isDue ? answer : undefined };
  });
}

/** A refined spec that was written before, and has been edited since. */
function mergeRefined(
  interview: Interview,
  editor: SpecEditor,
  texts: Record<'base' | 'theirs' | 'ours', string>,
): Pick<NextSpecText, 'text' | 'notes'> {
  if (texts.base === texts.ours) return { text: texts.theirs, notes: [] };
  const merged = editor.merge({ ...texts, theirs: carryChanges(texts) }, interview);
  return editor.fillGaps(merged, withoutMergedAnswers(interview, texts.theirs, merged));
}

/** Until a refined spec is first written, the answers go into the file as it is now. */
function nextRefinedText(
  interview: Interview,
  source: SourceSpec & { path: string },
  existing: string,
): NextSpecText {
  const { spec, fileEdits } = interview;
  const original = spec ? source.text : existing;
  const editor = isSeed(original, source.path) ? SEED_EDITOR : MARKDOWN_EDITOR;
  const filled = editor.fillGaps(original, gapReplies(interview));
  const ours = editor.addLines(filled.text, interview);
  const answered =
    spec && spec.text !== existing
      ? mergeRefined(interview, editor, { base: spec.text, theirs: existing, ours })
      : { text: ours, notes: filled.notes };
  const edited = editor.applyReviewEdits(withReviewedGoal(answered.text, interview), fileEdits);
  const markdown =
    editor === SEED_EDITOR ? parseSpecLeniently(edited.text, source.path).body : edited.text;
  const updated = { ...source, text: original, gapsLeft: countGaps(markdown) };
  const finish = (text: string): string =>
    editor === SEED_EDITOR
      ? text
      : updateMetadata(text, { ...interview, source: updated }, original);
  return {
    text: finish(edited.text),
    rendered: finish(ours),
    conflicts: [],
    notes: [...answered.notes, ...edited.notes],
    source: updated,
  };
}

/** The text that the spec's file gets, given the text that it has. In a refined spec, the user's own lines win. */
export function nextSpecText(
  interview: Interview,
  existing: string | undefined,
  winner: MergeOptions['winner'],
): NextSpecText {
  const { source, spec } = interview;
  if (!source?.path) return nextOwnText(interview, existing, winner);
  const text = existing ?? spec?.text ?? source.text;
  return nextRefinedText(interview, { ...source, path: source.path }, text);
}

/** The spec that an interview started from, with the lines of `spec` that are not the interview's. */
export function withLinesOf(source: SourceSpec, spec: Spec, interview: Interview): SourceSpec {
  const traced = traceSpec(interview);
  const lines = listWrittenLines(spec).filter(
    ({ section, text }) =>
      section === 'goal' || !traced[section].some((ours) => isSameText(ours.text, text)),
  );
  return { ...source, lines };
}

/** The change that the prompt on screen asks about. */
export const pendingSpecChange = memoize(
  (interview: Interview): (NextSpecText & { path: string; existing: string }) | null => {
    const { conflict, spec, source } = interview;
    const path = spec?.path ?? source?.path;
    if (!conflict || !path) return null;
    const { existing } = conflict;
    return { path, existing, ...nextSpecText(interview, existing, 'ours') };
  },
);
