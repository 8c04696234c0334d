import { applyProposedChanges } from './proposed-changes';
import type { Interview } from '../interview-state';
import { findItem, updateItem, type Item } from './ledger-items';
import { withNotice } from '../interview-notices';
import type { Problem } from '../../common/problem-error';
import type { ProposedChange } from '../interviewer-port';
import { truncate } from '../../common/text-helpers';

/** What a look-up came to. Its own item is among the changes, if the workspace answered it. */
export type LookUpResult = { changes: ProposedChange[] } | { failure: Problem };

export function pendingLookUps({ items }: Interview): Item[] {
  return items.filter((item) => item.lookUp?.state === 'pending' && item.status === 'open');
}

/**
 * A look-up that finds nothing unblocks the items that depend on it. One that fails leaves them
 * open, and its question is not passed on to the user.
 */
export function applyLookUp(interview: Interview, itemId: string, result: LookUpResult): Interview {
  const item = pendingLookUps(interview).find(({ id }) => id === itemId);
  if (!item?.lookUp) return interview;
  if ('failure' in result) {
    const items = updateItem(interview.items, itemId, {
      lookUp: { ...item.lookUp, state: 'failed' },
    });
    const notice = `A look-up failed, so what depends on it stays open: ${item.title}. ${truncate(result.failure.cause, 200)}`;
    return withNotice({ ...interview, items }, notice);
  }
  const changes = result.changes.filter(({ evidence }) => 'citation' in evidence);
  const items = applyProposedChanges(interview, { changes, rewordings: [], raise: [] }, 0);
  const status = findItem(items, itemId)?.status === 'observed' ? 'observed' : 'withdrawn';
  const lookUp = { ...item.lookUp, state: 'done' as const };
  return { ...interview, items: updateItem(items, itemId, { status, lookUp }) };
}
