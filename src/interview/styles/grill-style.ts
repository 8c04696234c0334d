import { askItem, askableItems } from './choose-question';
import type { Interview } from '../interview-state';
import { findDependentIds, sortByImportance, type Item } from '../ledger/ledger-items';
import { pendingLookUps } from '../ledger/apply-look-up';
import { isFinishOfferDue } from './finish-offers';
import { isScored } from '../interview-selectors';
import { endQuestions, setStage } from '../stage-transitions';

/** The items that can share a round: none waits on another, even through a settled one. */
export function independentFrontier(interview: Interview): Item[] {
  const items = askableItems(interview).filter((item) => item.challenge === null);
  const waiting = findDependentIds(
    interview.items,
    items.map(({ id }) => id),
  );
  return sortByImportance(items.filter(({ id }) => !waiting.has(id)));
}

export function askAllItems(interview: Interview, items: Item[], reason = ''): Interview {
  return setStage(interview, {
    at: 'round',
    asked: items.map((item) => askItem(interview, item, reason)),
  });
}

/** The grill style's next move. A round is never written ahead of the answers it needs. */
export function advanceGrill(interview: Interview): Interview {
  if (!isScored(interview)) return interview;
  const items = independentFrontier(interview);
  if (items.length === 0) {
    return pendingLookUps(interview).length > 0 ? interview : endQuestions(interview, 'settled');
  }

  return isFinishOfferDue(interview)
    ? setStage(interview, { at: 'prompt', kind: 'early-exit' })
    : askAllItems(interview, items);
}
