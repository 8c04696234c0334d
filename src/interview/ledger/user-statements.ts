import { toAskedQuestion } from './apply-answers';
import type { Exchange, Interview } from '../interview-state';
import { newItem, type Item } from './ledger-items';
import { nextRoundNumber } from '../interview-selectors';
import { freeTextQuestion } from '../question-schema';

/** Something the user wrote unprompted: in the review, in the spec, or in another tool. */
export interface UserStatement
  extends Pick<Item, 'title' | 'concern' | 'dimension'>, Partial<Pick<Item, 'role'>> {
  /** What the transcript shows in the place of a question. */
  prompt: string;
  text: string;
}

/**
 * Enters each statement as an answered item. The exchanges are for the next round, which the
 * caller appends.
 */
export function addUserStatements(
  interview: Interview,
  statements: readonly UserStatement[],
): { interview: Interview; exchanges: Exchange[] } {
  const round = nextRoundNumber(interview);
  const items = [...interview.items];
  const exchanges = statements.map(({ prompt, text, ...labels }): Exchange => {
    const item = newItem(items, {
      ...labels,
      question: freeTextQuestion(prompt, ''),
      raisedAfter: interview.rounds.length,
      isStatement: true,
      status: 'answered',
      resolution: { text, source: { from: 'round', round, quote: text }, unasked: false },
    });
    items.push(item);
    const answer = { itemId: item.id, action: 'answer' as const, options: [], text };
    return { asked: toAskedQuestion(item), answer };
  });
  return { interview: { ...interview, items }, exchanges };
}
