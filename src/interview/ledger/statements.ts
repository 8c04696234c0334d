import { toAsked } from './answers';
import type { Exchange, Interview } from '../interview';
import { newItem, type Item } from './items';
import { nextRoundNumber } from '../progress';
import { openQuestion } from '../question';

/** Something the user wrote unprompted: in the review, in the spec, or in another tool. */
export interface Statement
  extends Pick<Item, 'title' | 'concern' | 'dimension'>, Partial<Pick<Item, 'role'>> {
  /** What the transcript shows in the place of a question. */
  prompt: string;
  text: string;
}

/**
 * Enters each statement as an answered item. The exchanges are for the next round, which the
 * caller appends.
 */
export function enterStatements(
  interview: Interview,
  statements: readonly Statement[],
): { interview: Interview; exchanges: Exchange[] } {
  const round = nextRoundNumber(interview);
  const items = [...interview.items];
  const exchanges = statements.map(({ prompt, text, ...labels }): Exchange => {
    const item = newItem(items, {
      ...labels,
      question: openQuestion(prompt, ''),
      raisedAfter: interview.rounds.length,
      isStatement: true,
      status: 'answered',
      resolution: { text, source: { from: 'round', round, quote: text }, unasked: false },
    });
    items.push(item);
    const answer = { itemId: item.id, action: 'answer' as const, options: [], text };
    return { asked: toAsked(item), answer };
  });
  return { interview: { ...interview, items }, exchanges };
}
