import { exchangesByItem, listExchanges } from '../interview-selectors';
import type { Interview } from '../interview-state';
import type { Proposal, ProposedChange } from '../interviewer-port';
import { addPrerequisites, fitQuestionToItem } from './admit-items';
import {
  applyItemOutcome,
  deferredOutcome,
  delegatedOutcome,
  hasFreeText,
  type ItemOutcome,
} from './apply-answers';
import { type EvidenceMatch, findEvidence, sourceRound, verifiedWording } from './find-evidence';
import {
  findItem,
  isChecklist,
  isForUser,
  isImportant,
  isLiteral,
  isSettled,
  isUserDecided,
  type Item,
  type Resolution,
  updateItem,
} from './ledger-items';
import { isPremise } from './premise-questions';

/** The user's words go against a default, which they never chose. */
function isOvertakenDefault(item: Item, change: ProposedChange, round: number): boolean {
  const isDefault =
    item.status === 'delegated' ||
    (item.resolution === null && !isImportant(item) && item.status !== 'deferred');
  return change.to === 'withdrawn' && isDefault && round > 0;
}

/** For a pick with typed words, the interviewer may state the decision without the user's asides. */
function restatePick(
  interview: Interview,
  item: Item,
  change: ProposedChange,
  found: EvidenceMatch,
): ItemOutcome | undefined {
  const last = exchangesByItem(interview).get(item.id)?.at(-1);
  const isPickWithText = last !== undefined && last.answer.options.length > 0 && hasFreeText(last);
  const isOwn = found.answering === item.id && sourceRound(found.source) === last?.round;
  if (!isPickWithText || !isOwn || change.to !== 'answered' || isLiteral(item) || !item.resolution)
    return undefined;
  // Only the typed words are restated. The pick, and any earlier part of the answer, stay.
  const { text: recorded } = item.resolution;
  if (!recorded.endsWith(last.answer.text)) return undefined;
  const text =
    recorded.slice(0, -last.answer.text.length) + verifiedWording(change.decision, found);
  return { status: item.status, resolution: { ...item.resolution, text } };
}

function isAllowed(
  { course }: Interview,
  item: Item,
  change: ProposedChange,
  { source, answering }: EvidenceMatch,
): boolean {
  const round = sourceRound(source);
  const isOwnAnswer = answering === item.id;
  if (isLiteral(item)) return false;
  // Settling a challenge unasked would be a way to decline it. It can be reworded.
  if (item.challenge !== null && item.resolution === null && !isOwnAnswer) return false;
  // The review is past, so nobody would see what was settled unasked. Only a default may leave.
  if (course.confirmed && !isOwnAnswer && !isOvertakenDefault(item, change, round)) return false;
  if (item.required && round <= item.raisedAfter) return false;
  if (change.to === 'deferred' && !isOwnAnswer) return false;
  if (change.to === 'delegated' && source.from !== 'round') return false;
  if (!isSettled(item) || !item.resolution) return true;
  // A settled item can be revised only with a quote from a later answer.
  const isRevision = change.to === 'answered' || change.to === 'withdrawn';
  return isRevision && round > sourceRound(item.resolution.source);
}

/** For an item that is about to be revised. */
function retractedBy(item: Item): Pick<Resolution, 'retracted'> {
  const { resolution } = item;
  if (!resolution || !isUserDecided(item)) return {};
  return { retracted: [...(resolution.retracted ?? []), resolution.source.quote] };
}

function changeOutcome(item: Item, change: ProposedChange, found: EvidenceMatch): ItemOutcome {
  const { source, answering } = found;
  if (change.to === 'deferred') return deferredOutcome(item);
  if (change.to === 'delegated') {
    return delegatedOutcome(item, item.question, sourceRound(source), source.quote);
  }
  const text = verifiedWording(change.decision, found);
  const isObserved = change.to === 'answered' && source.from === 'workspace';
  // A checklist is never partly answered: an option that was not picked is not wanted.
  const status = isChecklist(item) && change.to === 'partly-answered' ? 'answered' : change.to;
  return {
    status: isObserved ? 'observed' : status,
    resolution: { text, source, unasked: answering !== item.id, ...retractedBy(item) },
  };
}

/**
 * The ledger after what an interviewer may change in it. An item that the user answered after
 * round `through` is left alone, because the interviewer has not seen that answer.
 */
export function applyProposedChanges(
  interview: Interview,
  proposal: Pick<Proposal, 'changes' | 'rewordings' | 'raise'>,
  through: number,
): Item[] {
  const unseen = new Set(
    listExchanges(interview.rounds.slice(through)).map((e) => e.answer.itemId),
  );
  let { items } = interview;
  for (const change of proposal.changes) {
    const item = findItem(items, change.itemId);
    if (!item || unseen.has(item.id)) continue;
    const found = findEvidence(interview, change.evidence, through, item.id);
    const restated = found && restatePick(interview, item, change, found);
    if (restated) items = updateItem(items, item.id, restated);
    else if (found && isAllowed(interview, item, change, found)) {
      items = applyItemOutcome(items, item, changeOutcome(item, change, found));
      // Settled from another item's answer, it has to reopen when that answer changes.
      if (found.answering && change.to !== 'partly-answered')
        items = addPrerequisites(items, item.id, [found.answering]);
    }
  }
  for (const { itemId, question } of proposal.rewordings) {
    const item = findItem(items, itemId);
    const isFixed = item !== undefined && isPremise(item);
    if (!item || isFixed || isSettled(item) || question.text.trim() === '') continue;
    items = updateItem(items, itemId, { question: fitQuestionToItem(question, item) });
  }
  const raised = new Set(proposal.raise);
  return items.map((item) =>
    raised.has(item.id) && isForUser(item) && !isChecklist(item)
      ? { ...item, impact: 'high' }
      : item,
  );
}
