import type { Problem } from '../../common/problem-error';
import { truncate } from '../../common/text-helpers';
import { withNotice } from '../interview-notices';
import { exchangesByItem } from '../interview-selectors';
import type { Interview } from '../interview-state';
import type { ReadingProposal } from '../interviewer-port';
import { withFindings } from '../replies/apply-replies';
import type { KeptRead } from '../workspace-context';
import { admitItems } from './admit-items';
import { formatItemTitles, type Item } from './ledger-items';
import { applyProposedChanges } from './proposed-changes';

/** What the look-ups came to. Their own items are among the changes, if the workspace answered them. */
export type LookUpResult = ReadingProposal | { failure: Problem };

export function pendingLookUps({ items }: Interview): Item[] {
  return items.filter((item) => item.lookUp?.state === 'pending' && item.status === 'open');
}

/**
 * A look-up that finds nothing unblocks the items that depend on it. One that fails leaves them
 * open, and its question is not passed on to the user.
 */
export function applyLookUp(
  interview: Interview,
  itemIds: string[],
  result: LookUpResult,
): Interview {
  const looked = pendingLookUps(interview).filter(({ id }) => itemIds.includes(id));
  if (looked.length === 0) return interview;
  const close = (items: Item[], state: 'done' | 'failed'): Item[] =>
    items.map((item) => {
      if (!item.lookUp || !looked.some(({ id }) => id === item.id)) return item;
      const isEmpty = state === 'done' && item.status !== 'observed';
      return {
        ...item,
        status: isEmpty ? 'withdrawn' : item.status,
        lookUp: { ...item.lookUp, state },
      };
    });
  if ('failure' in result) {
    const notice = `A look-up failed, so what depends on it stays open: ${formatItemTitles(looked)}. ${truncate(result.failure.cause, 200)}`;
    return withNotice({ ...interview, items: close(interview.items, 'failed') }, notice);
  }

  const through = interview.rounds.length;
  const changes = result.changes.filter(({ evidence }) => 'citation' in evidence);
  const rewordings = result.rewordings.filter(
    ({ itemId }) => !exchangesByItem(interview).has(itemId),
  );
  const changed = close(
    applyProposedChanges(interview, { changes, rewordings, raise: [] }, 0),
    'done',
  );
  const proposed = result.items.filter(({ kind }) => kind !== 'workspace-fact');
  const items = admitItems({ ...interview, items: changed }, proposed, {
    through,
    isLimited: true,
    challenge: null,
  });
  return withFindings({ ...interview, items }, result.tell);
}

const MAX_KEPT_READS = 200;

/** Readers run side by side, so each adds to what is kept. */
export function withCodeRead(interview: Interview, reads: KeptRead[], steps: number): Interview {
  const all = new Map([...interview.reads, ...reads].map((read) => [JSON.stringify(read), read]));
  return {
    ...interview,
    reads: [...all.values()].slice(-MAX_KEPT_READS),
    readingSteps: interview.readingSteps + steps,
  };
}
