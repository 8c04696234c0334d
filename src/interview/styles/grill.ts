import { ask, askable } from './choosing';
import type { Interview } from '../interview';
import { dependentsOf, weightiestFirst, type Item } from '../ledger/items';
import { pendingLookUps } from '../ledger/look-ups';
import { isExitDue } from './offers';
import { isScored } from '../progress';
import { close, show } from '../stages';

/** The items that can share a round: none waits on another, even through a settled one. */
export function wholeFrontier(interview: Interview): Item[] {
  const items = askable(interview).filter((item) => item.challenge === null);
  const waiting = dependentsOf(
    interview.items,
    items.map(({ id }) => id),
  );
  return weightiestFirst(items.filter(({ id }) => !waiting.has(id)));
}

export function showAll(interview: Interview, items: Item[], reason = ''): Interview {
  return show(interview, { at: 'round', asked: items.map((item) => ask(interview, item, reason)) });
}

/** The grill style's next move. A round is never written ahead of the answers it needs. */
export function advanceGrill(interview: Interview): Interview {
  if (!isScored(interview)) return interview;
  const items = wholeFrontier(interview);
  if (items.length === 0) {
    return pendingLookUps(interview).length > 0 ? interview : close(interview, 'settled');
  }

  return isExitDue(interview)
    ? show(interview, { at: 'prompt', kind: 'early-exit' })
    : showAll(interview, items);
}
