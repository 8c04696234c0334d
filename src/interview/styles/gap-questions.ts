import { scoredDimension } from '../clarity/ledger-scores';
import { roundToFourPlaces, type Dimension } from '../clarity/ambiguity-score';
import type { Interview } from '../interview-state';
import { labelsForRole } from '../ledger/item-roles';
import { isForUser, isOptional, isSettled, newItem, type Item } from '../ledger/ledger-items';
import { MAX_ITEMS } from '../../common/limits';
import { currentScoreRows, latestAssessment, getProjectType } from '../interview-selectors';
import { freeTextQuestion } from '../question-schema';

const GENERAL_QUESTIONS: Record<Dimension, string> = {
  goal: 'In one sentence, what should someone be able to do once this is built?',
  constraints: 'Which limits must it keep to, and what must it leave alone?',
  criteria: 'What would you try, and what exactly should happen, to see that it works?',
  context: 'Which part of the existing code should this change, and which must stay as it is?',
};

/** A question about the gap of the weakest dimension that has had none, if the ledger has room. */
export function createGapItem(interview: Interview): Item | undefined {
  const { items, rules, rounds } = interview;
  const type = getProjectType(interview);
  const isCovered = (dimension: Dimension): boolean =>
    items.some(
      (item) =>
        scoredDimension(item, type) === dimension &&
        (item.role === 'gap' || (isForUser(item) && !isOptional(item) && !isSettled(item))),
    );
  const row = currentScoreRows(interview)
    .filter(({ score }) => score < roundToFourPlaces(1 - rules.ambiguityThreshold))
    .sort((a, b) => a.score - b.score)
    .find(({ dimension }) => !isCovered(dimension));
  if (!row || items.length >= MAX_ITEMS) return undefined;
  // A model words its gaps as questions, in the user's language.
  const isQuestion = latestAssessment(interview)?.by.kind === 'model' && row.gap.trim() !== '';
  return newItem(items, {
    title: `Gap in ${row.name.toLowerCase()}`,
    ...labelsForRole('gap'),
    dimension: row.dimension,
    question: freeTextQuestion(isQuestion ? row.gap : GENERAL_QUESTIONS[row.dimension], row.reason),
    raisedAfter: rounds.length,
  });
}

export function createAdditionItem({ items, rounds }: Interview): Item {
  return newItem(items, {
    title: 'Also wanted',
    ...labelsForRole('addition'),
    dimension: 'goal',
    question: freeTextQuestion(
      'What should be added or changed?',
      'Every question so far has been asked, so the next ones come from your answer.',
    ),
    raisedAfter: rounds.length,
  });
}
