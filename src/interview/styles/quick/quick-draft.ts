import { containsQuote, truncate } from '../../../common/text-helpers';
import { exchangesByItem, isReadByModel } from '../../interview-selectors';
import { besideQuestion } from '../../ledger/beside-question';
import type { Item } from '../../ledger/ledger-items';
import { withConsequences } from '../../question-schema';
import type { DraftLine, SpecDraft } from '../../review/spec-draft';
import { currentMode, getFactId, type QuickInterview } from './quick-facts';

const MAX_INTENT = 300;

function itemValue(item: Item): string {
  return withConsequences(item.resolution?.text ?? '', item.question.options);
}

/** The line for an answer that was typed, and that no model has read. */
function unreadAnswer(interview: QuickInterview, item: Item): string | undefined {
  const last = exchangesByItem(interview).get(item.id)?.at(-1);
  const isTyped = last?.answer.action === 'answer' && last.answer.options.length === 0;
  return isTyped && !isReadByModel(interview) && item.status === 'answered'
    ? besideQuestion(last.asked.question, itemValue(item), item.dimension)
    : undefined;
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
    text: unreadAnswer(interview, item) ?? label + itemValue(item),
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
