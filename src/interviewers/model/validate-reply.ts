import { truncate } from '../../common/text-helpers';
import { exchangesByItem } from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import { findEvidence } from '../../interview/ledger/find-evidence';
import { findItem } from '../../interview/ledger/ledger-items';
import type { AssessmentReply, ItemReply } from './reply-schemas';

function waitsOnItself(start: ItemReply, items: ItemReply[]): boolean {
  const reached = new Set(start.after);
  for (const key of reached) {
    for (const next of items.find((item) => item.key === key)?.after ?? []) reached.add(next);
  }
  return reached.has(start.key);
}

/** Prerequisites that do not exist, or that form a cycle. */
export function validateItems(
  interview: Interview,
  { items, lookUps }: Pick<AssessmentReply, 'items' | 'lookUps'>,
): string[] {
  const exists = (key: string): boolean =>
    [...items, ...lookUps].some((item) => item.key === key) ||
    findItem(interview.items, key) !== undefined;
  return items.flatMap((item) => [
    ...item.after
      .filter((key) => !exists(key))
      .map((key) => `Item "${item.key}" comes after "${key}", which does not exist.`),
    ...(waitsOnItself(item, items) ? [`Item "${item.key}" waits on itself through "after".`] : []),
  ]);
}

/** What code would refuse in an assessment, in words that a model can act on. */
export function validateAssessment(interview: Interview, reply: AssessmentReply): string[] {
  const ids = [...reply.settled, ...reply.reword].map(({ id }) => id);
  const unknown = [...ids, ...reply.raise].filter((id) => !findItem(interview.items, id));
  const unsaid = reply.settled.filter(({ id, quote }) =>
    quote === ''
      ? !exchangesByItem(interview).has(id)
      : !findEvidence(interview, { quote }, interview.rounds.length, id),
  );
  return [
    ...validateItems(interview, reply),
    ...unknown.map((id) => `${id} is not in the ledger.`),
    ...unsaid.map(
      ({ id, quote }) => `The quote for ${id} is not the user's: "${truncate(quote, 60)}".`,
    ),
  ];
}
