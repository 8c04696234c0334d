import { memoize } from '../../common/memoize';
import { isSameText } from '../../common/text-helpers';
import type { Interview } from '../interview-state';
import { gapAnswers } from '../ledger/source-items';
import type { TracedLine } from './trace-line';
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
  const { source, fileEdits } = interview;
  const supplied = gapAnswers(interview).flatMap(({ gap, answer }): WrittenLine[] => {
    if (gap.rule === 'missing-goal') return [{ section: 'goal', text: answer, replaces: null }];
    return gap.rule === 'missing-criteria'
      ? [{ section: 'criteria', text: answer, replaces: null }]
      : [];
  });
  const isGone = ({ text }: WrittenLine): boolean =>
    fileEdits.takenOut.includes(text) ||
    fileEdits.written.some(({ replaces }) => replaces === text);
  return [...(source?.lines ?? []), ...supplied, ...fileEdits.written].filter(
    (line) => !isGone(line),
  );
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
