import { memoize } from '../../common/memoize';
import type { Interview } from '../../interview/interview-state';
import { snapshotItemValues } from '../../interview/review/trace-line';
import { traceSpec } from '../../interview/review/trace-spec';
import {
  embedSourceSpec,
  refineMarkdown,
  refineSeed,
} from '../../specs/editing/apply-answers-to-spec';
import type { MergeOptions } from '../../specs/editing/merge-lines';
import { mergeSpec, type MergedSpec } from '../../specs/editing/merge-spec';
import { removeTakenOut, setGoal } from '../../specs/editing/replace-line';
import { applyEdits } from '../../specs/editing/text-edits';
import { escapeInline } from '../../specs/markdown-builder';
import { isSeed } from '../../specs/parser/parse-seed';
import { indexSpec } from '../../specs/parser/spec-document';
import { renderSpec } from '../../specs/renderer/render-spec';

export interface NextSpecText extends MergedSpec {
  /** What we would write if nobody had edited the file. It is the base of the next merge. */
  rendered: string;
}

function renderUnedited(interview: Interview): string {
  const { source } = interview;
  if (source?.path) {
    return isSeed(source.text, source.path)
      ? refineSeed(source.text, interview)
      : refineMarkdown(source.text, interview);
  }
  const rendered = renderSpec(interview, new Date().toISOString());
  return source ? embedSourceSpec(source, interview, rendered) : rendered;
}

/** The goal that the user typed in the review takes the place of one that they wrote in the file. */
function withReviewedGoal(text: string, interview: Interview): string {
  const { written, takenOut } = interview.fileEdits;
  const isReplaced = written.some(
    (line) => line.section === 'goal' && takenOut.includes(line.text),
  );
  return isReplaced
    ? applyEdits(text, [setGoal(indexSpec(text), escapeInline(traceSpec(interview).goal))])
    : text;
}

/** The text that the spec's file gets, given the text that it has. */
export function nextSpecText(
  interview: Interview,
  existing: string | undefined,
  winner: MergeOptions['winner'],
): NextSpecText {
  const { spec, source, fileEdits } = interview;
  const rendered = renderUnedited(interview);
  const base = spec?.text ?? source?.text ?? '';
  if (source?.path && isSeed(source.text, source.path)) {
    const isEdited = existing !== undefined && existing !== base;
    return { rendered, text: isEdited ? refineSeed(existing, interview) : rendered, conflicts: [] };
  }
  const values = snapshotItemValues(interview);
  const hasChanged = (id: string): boolean => spec?.basis?.[id] !== values[id];
  const merged =
    existing === undefined
      ? { text: rendered, conflicts: [] }
      : mergeSpec({ base, theirs: existing, ours: rendered }, { hasChanged, winner });
  const text = withReviewedGoal(removeTakenOut(merged.text, fileEdits.takenOut), interview);
  return { rendered, text, conflicts: merged.conflicts };
}

/** The change that the prompt on screen asks about. In a refined spec, the user's own lines win. */
export const pendingSpecChange = memoize(
  (interview: Interview): (NextSpecText & { path: string; existing: string }) | null => {
    const { conflict, spec, source } = interview;
    const path = spec?.path ?? source?.path;
    if (!conflict || !path) return null;
    const { existing } = conflict;
    return {
      path,
      existing,
      ...nextSpecText(interview, existing, source?.path ? 'theirs' : 'ours'),
    };
  },
);
