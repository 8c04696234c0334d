import { plural } from '../../common/text-helpers';
import { scoreBlockers } from '../../interview/clarity/clarity-gate';
import { nextRoundNumber } from '../../interview/interview-selectors';
import type { AskedQuestion, Interview } from '../../interview/interview-state';
import { toAskedQuestion } from '../../interview/ledger/apply-answers';
import { findItem, formatItemTitles, type Item } from '../../interview/ledger/ledger-items';
import { inferredItems, itemsToReview } from '../../interview/review/apply-review';
import { type ReviewedLine, reviewedSpec } from '../../interview/review/reviewed-spec';
import { getSpecStatus, textBlockers } from '../../interview/review/spec-status';
import {
  delegationNote,
  getEndReason,
  itemsToAssume,
  openQuestionItems,
} from '../../interview/review/unsettled-items';
import { blockedProblem } from '../../interview/styles/unattended-interview';
import type { QuestionView, Screen } from '../../interview/view-schema';
import { type EffectStatus, workingScreen } from './effect-status';
import { itemView, questionView } from './item-views';
import { promptScreen } from './prompt-screens';

function roundScreen(interview: Interview, asked: AskedQuestion[]): Screen {
  const questions = asked.flatMap((each) => {
    const item = findItem(interview.items, each.itemId);
    return item ? [questionView(item, each)] : [];
  });
  return { at: 'round', number: nextRoundNumber(interview), questions };
}

function lineLabel({ sources, proposed }: ReviewedLine): string {
  const labels = sources.map(({ label }) => label);
  if (labels.includes('assumed')) return 'assumed';
  if (proposed) return 'proposed';
  return labels.includes('delegated') ? 'delegated' : '';
}

function reviewScreen(interview: Interview): Screen {
  const { goal, criteria, constraints, nonGoals } = reviewedSpec(interview);
  const labelled = (line: ReviewedLine): { text: string; label: string } => ({
    text: line.text,
    label: line.inFile ? 'in the file' : lineLabel(line),
  });
  const questionOf = (item: Item): QuestionView => questionView(item, toAskedQuestion(item));
  return {
    at: 'review',
    goal,
    components: interview.components,
    criteria: criteria.map(labelled),
    constraints: constraints.map(labelled),
    nonGoals: nonGoals.map(labelled),
    open: itemsToReview(interview).map(questionOf),
    inferred: inferredItems(interview).map((item) => ({
      ...itemView(item),
      question: questionOf(item),
    })),
  };
}

function listCaveats(interview: Interview): string[] {
  const named = (items: Item[], what: string): string | undefined =>
    items.length > 0 ? `${plural(items.length, what)}: ${formatItemTitles(items)}.` : undefined;
  return [
    [...scoreBlockers(interview), ...textBlockers(interview)].join(' ') || undefined,
    named(openQuestionItems(interview), 'open question'),
    named(itemsToAssume(interview), 'labelled assumption'),
    delegationNote(interview),
  ].filter((caveat) => caveat !== undefined);
}

function doneScreen(interview: Interview): Screen {
  const ending = getEndReason(interview);
  if (!interview.spec) return { at: 'done', spec: null, status: null, ending, caveats: [] };
  const status = getSpecStatus(interview);
  return { at: 'done', spec: interview.spec.path, status, ending, caveats: listCaveats(interview) };
}

export function buildScreen(interview: Interview, activity: EffectStatus): Screen {
  const { stage } = interview;
  if (interview.stopped) return { at: 'stopped' };
  switch (stage.at) {
    case 'working':
      return workingScreen(interview, activity);
    case 'round':
      return roundScreen(interview, stage.asked);
    case 'prompt':
      return promptScreen(interview, stage.kind);
    case 'review':
      return reviewScreen(interview);
    case 'blocked':
      return { at: 'failure', problem: blockedProblem(interview), aboutModel: false };
    case 'done':
      return doneScreen(interview);
  }
}
