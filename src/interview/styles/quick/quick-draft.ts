import type { SpecDraft, DraftLine } from '../../review/spec-draft';
import type { Item } from '../../ledger/ledger-items';
import { withConsequences } from '../../question-schema';
import { truncate, containsQuote } from '../../../common/text-helpers';
import { getFactId, currentMode, type QuickInterview } from './quick-facts';

const MAX_INTENT = 300;

function itemValue(item: Item): string {
  return withConsequences(item.resolution?.text ?? '', item.question.options);
}

/** With no interviewer's wording, the goal is the intent and what was clarified about it. */
function plainGoal({ idea }: QuickInterview, facts: Item[]): string {
  const clarified = facts.filter(
    (item) => item.dimension === 'goal' && !containsQuote(idea, itemValue(item)),
  );
  const parts = [
    truncate(idea, MAX_INTENT),
    ...clarified.map((item) => `${item.title}: ${itemValue(item)}`),
  ];
  return parts.map((part) => part.replace(/(?<![.!?])$/, '.')).join(' ');
}

/** A quick spec's wording is its facts, and takes no call. */
export function buildQuickDraft(interview: QuickInterview): SpecDraft {
  const facts = interview.items.filter((item) => item.resolution && item.status !== 'withdrawn');
  // A refactor has no new behaviour to check: it is done when what had to keep working does.
  const hasCheck = currentMode(interview).facts.some(({ sort }) => sort === 'success');
  const isCheck = (item: Item): boolean =>
    hasCheck ? item.dimension === 'criteria' : getFactId(item) === 'boundary';
  const lineOf = (label: string, item: Item): DraftLine => ({
    text: label + itemValue(item),
    from: [item.id],
  });
  return {
    goal: interview.quick.goal || plainGoal(interview, facts),
    constraints: facts
      .filter((item) => !isCheck(item))
      .map((item) => lineOf(`${item.title}: `, item)),
    nonGoals: [],
    criteria: facts
      .filter(isCheck)
      .map((item) => lineOf(hasCheck ? '' : 'This still works as it did: ', item)),
  };
}
