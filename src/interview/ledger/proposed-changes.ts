import type { Interview } from '../interview';
import { exchangesOf } from '../progress';
import type { Change, Proposal } from '../proposal';
import { link, shapeQuestion } from './admission';
import { deferral, delegation, withOutcome, type Outcome } from './answers';
import { faithful, findEvidence, roundOf, type Found } from './evidence';
import {
  findItem,
  isChecklist,
  isForUser,
  isLiteral,
  isSettled,
  updateItem,
  type Item,
} from './items';

function isAllowed(
  { course }: Interview,
  item: Item,
  change: Change,
  { source, answering }: Found,
): boolean {
  const round = roundOf(source);
  const isOwnAnswer = answering === item.id;
  if (isLiteral(item)) return false;
  // The review is past, so nobody would see what was settled unasked.
  if (course.confirmed && !isOwnAnswer) return false;
  if (item.required && round <= item.raisedAfter) return false;
  if (change.to === 'deferred' && !isOwnAnswer) return false;
  if (change.to === 'delegated' && source.from !== 'round') return false;
  if (!isSettled(item) || !item.resolution) return true;
  // Only the user's later words revise what is settled, so a pick is never the interviewer's.
  const isRevision = change.to === 'answered' || change.to === 'withdrawn';
  return isRevision && round > roundOf(item.resolution.source);
}

function outcomeOf(item: Item, change: Change, found: Found): Outcome {
  const { source, answering } = found;
  if (change.to === 'deferred') return deferral(item);
  if (change.to === 'delegated') {
    return delegation(item, item.question, roundOf(source), source.quote);
  }
  const text = faithful(change.decision, found);
  const isObserved = change.to === 'answered' && source.from === 'workspace';
  // What a checklist's answer leaves out is not owed.
  const status = isChecklist(item) && change.to === 'partly-answered' ? 'answered' : change.to;
  return {
    status: isObserved ? 'observed' : status,
    resolution: { text, source, unasked: answering !== item.id },
  };
}

/**
 * The ledger after what an interviewer may change in it. An item that the user answered after
 * round `through` is left alone, because the interviewer has not seen that answer.
 */
export function applyChanges(
  interview: Interview,
  proposal: Pick<Proposal, 'changes' | 'rewordings' | 'raise'>,
  through: number,
): Item[] {
  const unseen = new Set(exchangesOf(interview.rounds.slice(through)).map((e) => e.answer.itemId));
  let { items } = interview;
  for (const change of proposal.changes) {
    const item = findItem(items, change.itemId);
    if (!item || unseen.has(item.id)) continue;
    const found = findEvidence(interview, change.evidence, through, item.id);
    if (found && isAllowed(interview, item, change, found)) {
      items = withOutcome(items, item, outcomeOf(item, change, found));
      // Settled from another item's answer, it has to reopen when that answer changes.
      if (found.answering && change.to !== 'partly-answered')
        items = link(items, item.id, [found.answering]);
    }
  }
  for (const { itemId, question } of proposal.rewordings) {
    const item = findItem(items, itemId);
    const isFixed = item?.role === 'already-exists';
    if (!item || isFixed || isSettled(item) || question.text.trim() === '') continue;
    items = updateItem(items, itemId, { question: shapeQuestion(question, item) });
  }
  const raised = new Set(proposal.raise);
  return items.map((item) =>
    raised.has(item.id) && isForUser(item) && !isChecklist(item)
      ? { ...item, impact: 'high' }
      : item,
  );
}
