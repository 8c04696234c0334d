import { memoize } from '../../common/memoize';
import { isSameText } from '../../common/text-helpers';
import type { Interview } from '../interview-state';
import { hasChangedSinceWritten, type TracedLine } from './trace-line';
import { reviewedGoal, traceSpec } from './trace-spec';
import type { WrittenLine } from './written-lines';

export interface ReviewedLine extends TracedLine {
  /** A person wrote it into the file. It names the line of ours that it hides, if any. */
  inFile?: { hides: TracedLine | undefined };
}

export type ReviewedSpec = { goal: string } & Record<
  'constraints' | 'nonGoals' | 'criteria',
  ReviewedLine[]
>;

function listFileLines(interview: Interview): WrittenLine[] {
  const { written, takenOut, reworded } = interview.fileEdits;
  // The review shows the new answer's line, and the user chooses between the two afterwards.
  const isOutdated = ({ itemIds = [] }: WrittenLine): boolean =>
    itemIds.some((id) => hasChangedSinceWritten(interview, id));
  const withRewordings = (line: WrittenLine): WrittenLine => ({
    ...line,
    text: reworded.reduce((text, { from, to }) => (text === from ? to : text), line.text),
  });
  // The lines of an existing spec are read from its file, so the hand edits are among them.
  const lines = interview.source?.lines.map((line) => {
    const edit = written.find(
      ({ section, text }) => section === line.section && text === line.text,
    );
    return edit ?? line;
  });
  return (lines ?? written)
    .filter((line) => !isOutdated(line))
    .map(withRewordings)
    .filter(({ text }) => !takenOut.includes(text));
}

function overlay(traced: readonly TracedLine[], written: readonly WrittenLine[]): ReviewedLine[] {
  const toLine = ({ text }: WrittenLine, hides?: TracedLine): ReviewedLine => ({
    text,
    sources: [],
    proposed: false,
    inFile: { hides },
  });
  const unplaced = new Set(written);
  const ours = traced.map((line) => {
    const own = [...unplaced].find(({ text, replaces }) => isSameText(replaces ?? text, line.text));
    return own && unplaced.delete(own) ? toLine(own, line) : line;
  });
  return [...ours, ...[...unplaced].map((line) => toLine(line))];
}

/** The spec as the file will have it: our lines, with those that a person wrote there. */
export const reviewedSpec = memoize((interview: Interview): ReviewedSpec => {
  const traced = traceSpec(interview);
  const lines = listFileLines(interview);
  const inSection = (section: WrittenLine['section']): WrittenLine[] =>
    lines.filter((line) => line.section === section);
  const goal = inSection('goal').at(-1);
  const isOverruled =
    !goal ||
    (interview.source !== null && goal.replaces === null && reviewedGoal(interview) !== undefined);
  return {
    goal: isOverruled ? traced.goal : goal.text,
    constraints: overlay(traced.constraints, inSection('constraints')),
    nonGoals: overlay(traced.nonGoals, inSection('nonGoals')),
    criteria: overlay(traced.criteria, inSection('criteria')),
  };
});
