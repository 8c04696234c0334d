import { extractNumbers, hasUnknownNumber } from '../../common/numbers-in-text';
import { isSameText, normaliseText } from '../../common/text-helpers';
import type { Interview } from '../interview-state';
import { findItem, isSettled, type Item } from '../ledger/ledger-items';
import { isInFile } from '../ledger/source-items';
import { withConsequences } from '../question-schema';
import type { DraftLine } from './spec-draft';

export const IDEA_SOURCE = 'idea';

export interface TracedLine {
  text: string;
  /** An item's id, or `idea`, with a label where the user did not decide it. */
  sources: { id: string; label: 'delegated' | 'assumed' | null }[];
  /** It has no source, or holds a number that none of its sources does. */
  proposed: boolean;
}

/** The item's current value: its decision, or else its partial answer and its default. */
function currentValue(item: Item): string {
  const parts = [item.resolution?.text, isSettled(item) ? null : item.question.recommended];
  return parts.filter(Boolean).join('; ');
}

/**
 * The item values that a draft was written from. A drafted line is dropped once one of its items
 * has a different value.
 */
export function snapshotItemValues({ items }: Interview): Record<string, string> {
  return Object.fromEntries(items.map((item) => [item.id, currentValue(item)]));
}

export function hasChangedSinceWritten({ spec, items }: Interview, id: string): boolean {
  const item = findItem(items, id);
  return spec?.basis?.[id] !== (item && currentValue(item));
}

function supportingText(item: Item): string {
  const { question, resolution } = item;
  const decided = resolution?.text ?? question.recommended ?? '';
  const meant = withConsequences(decided, question.options);
  return [question.text, meant, resolution?.source.quote].join(' ');
}

export function sourceLabel(item: Item, assumed: Set<Item>): 'assumed' | 'delegated' | null {
  if (assumed.has(item)) return 'assumed';
  return item.status === 'delegated' ? 'delegated' : null;
}

/**
 * Returns a function that checks a drafted line against the ledger and labels its sources. It drops
 * a line that the user removed, or that cites an item that is open, withdrawn or changed since.
 */
export function createLineTracer(
  interview: Interview,
  assumed: Set<Item>,
): (line: DraftLine) => TracedLine[] {
  const idea = normaliseText(interview.idea);
  const ideaNumbers = new Set(extractNumbers(interview.idea));
  const removals = interview.items.filter(({ role }) => role === 'removal');
  const removed = new Set(
    removals.map(({ resolution }) => normaliseText(resolution?.source.quote ?? '')),
  );
  const stands = (item: Item): boolean =>
    item.status !== 'withdrawn' &&
    (item.resolution !== null || assumed.has(item)) &&
    (interview.draft?.basis[item.id] ?? currentValue(item)) === currentValue(item);

  const needsNoLine = (item: Item, text: string): boolean =>
    isInFile(interview, item) ||
    item.role === 'written-goal' ||
    (item.role === 'written-criterion' && !isSameText(text, item.resolution?.text ?? ''));
  return ({ text, from }) => {
    const words = normaliseText(text);
    const cited = [...new Set(from)].flatMap((id) => findItem(interview.items, id) ?? []);
    const items = cited.filter((item) => !needsNoLine(item, text));
    // It would only say again, in other words, what a person has written.
    if (items.length === 0 && (cited.length > 0 || interview.source)) return [];
    if (words === '' || removed.has(words) || !items.every(stands)) return [];
    const sources = items.map((item) => ({ id: item.id, label: sourceLabel(item, assumed) }));
    const isCopied = from.includes(IDEA_SOURCE) && idea.includes(words);
    if (isCopied)
      return [
        {
          text: text.trim(),
          sources: [...sources, { id: IDEA_SOURCE, label: null }],
          proposed: false,
        },
      ];
    const known = new Set([...ideaNumbers, ...extractNumbers(items.map(supportingText).join(' '))]);
    return [
      {
        text: text.trim(),
        sources,
        proposed: sources.length === 0 || hasUnknownNumber(text, known),
      },
    ];
  };
}
