import { toAsked } from '../../interview/ledger/answers';
import type { Asked, Interview } from '../../interview/interview';
import { scoreHolds } from '../../interview/clarity/gate';
import { findItem, titlesOf, type Item } from '../../interview/ledger/items';
import {
  assumptions,
  delegationNote,
  endingOf,
  openQuestions,
} from '../../interview/ending/outcome';
import { nextRoundNumber } from '../../interview/progress';
import { inferredItems, itemsToReview } from '../../interview/ending/review';
import { criteriaHolds, specStatusOf } from '../../interview/ending/verdict';
import type { TracedLine } from '../../interview/ending/drafted-lines';
import { traceSpec } from '../../interview/ending/trace';
import type { QuestionView, Screen } from '../../interview/view';
import { blockage } from '../../interview/styles/unattended';
import { plural } from '../../interview/words';
import { workingScreen, type Activity } from './activity';
import { itemView, questionView } from './items';
import { promptScreen } from './prompts';

function roundScreen(interview: Interview, asked: Asked[]): Screen {
  const questions = asked.flatMap((each) => {
    const item = findItem(interview.items, each.itemId);
    return item ? [questionView(item, each)] : [];
  });
  return { at: 'round', number: nextRoundNumber(interview), questions };
}

function labelOf({ sources, proposed }: TracedLine): string {
  const labels = sources.map(({ label }) => label);
  if (labels.includes('assumed')) return 'assumed';
  if (proposed) return 'proposed';
  return labels.includes('delegated') ? 'delegated' : '';
}

function reviewScreen(interview: Interview): Screen {
  const { goal, criteria, constraints, nonGoals } = traceSpec(interview);
  const labelled = (line: TracedLine): { text: string; label: string } => ({
    text: line.text,
    label: labelOf(line),
  });
  const questionOf = (item: Item): QuestionView => questionView(item, toAsked(item));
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

function caveatsOf(interview: Interview): string[] {
  const named = (items: Item[], what: string): string | undefined =>
    items.length > 0 ? `${plural(items.length, what)}: ${titlesOf(items)}.` : undefined;
  return [
    [...scoreHolds(interview), ...criteriaHolds(interview)].join(' ') || undefined,
    named(openQuestions(interview), 'open question'),
    named(assumptions(interview), 'labelled assumption'),
    delegationNote(interview),
  ].filter((caveat) => caveat !== undefined);
}

function doneScreen(interview: Interview): Screen {
  const ending = endingOf(interview);
  if (!interview.spec) return { at: 'done', spec: null, status: null, ending, caveats: [] };
  const status = specStatusOf(interview);
  return { at: 'done', spec: interview.spec.path, status, ending, caveats: caveatsOf(interview) };
}

export function screenOf(interview: Interview, activity: Activity): Screen {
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
      return { at: 'failure', problem: blockage(interview), aboutModel: false };
    case 'done':
      return doneScreen(interview);
  }
}
