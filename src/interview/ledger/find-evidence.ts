import { hasFreeText } from './apply-answers';
import type { Interview } from '../interview-state';
import type { Item, EvidenceSource } from './ledger-items';
import { hasUnknownNumber, extractNumbers } from '../../common/numbers-in-text';
import { validExchanges, type NumberedExchange } from '../interview-selectors';
import type { Evidence } from '../interviewer-port';
import { answerText } from '../question-schema';
import { containsQuote, isSameText } from '../../common/text-helpers';

export interface EvidenceMatch {
  source: EvidenceSource;
  /** The item that the words were an answer to. */
  answering: string | null;
  /** The text around the quote: the answer with its question, or the idea. Null for a file. */
  surroundingText: string | null;
}

/** Whether a quote is long enough to be evidence. A word such as "the" occurs in any text. */
function isDistinctive(quote: string): boolean {
  const letters = quote.match(/[\p{L}\p{N}]/gu) ?? [];
  const wide = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u;
  const nameOrNumber = /\d|\p{Lu}{2}/u;
  return letters.length >= (wide.test(quote) || nameOrNumber.test(quote) ? 2 : 4);
}

function saysSomething(exchange: NumberedExchange): boolean {
  return exchange.answer.action === 'answer' || hasFreeText(exchange);
}

/**
 * Looks for the evidence in the answers up to round `through`, newest first, and then in the idea
 * and its attachments.
 * An answer to `itemId` itself comes before all others.
 */
export function findEvidence(
  interview: Interview,
  evidence: Evidence,
  through: number,
  itemId: string | null = null,
): EvidenceMatch | undefined {
  if ('citation' in evidence) {
    return {
      source: { from: 'workspace', ...evidence.citation },
      answering: null,
      surroundingText: null,
    };
  }
  const quote = evidence.quote.trim();
  const said = validExchanges(interview)
    .filter(({ round }) => round <= through && interview.rounds[round - 1]?.kind !== 'stand-in')
    .filter(saysSomething);
  const holds = isDistinctive(quote) ? containsQuote : isSameText;
  const holder =
    said.findLast(
      ({ answer }) => answer.itemId === itemId && containsQuote(answerText(answer), quote),
    ) ?? said.findLast(({ answer }) => quote !== '' && holds(answerText(answer), quote));
  if (holder) {
    return {
      source: { from: 'round', round: holder.round, quote },
      answering: holder.answer.itemId,
      surroundingText: [
        holder.asked.question.text,
        ...holder.asked.question.options.flatMap(({ label, consequence }) => [label, consequence]),
        holder.answer.text,
        interview.idea,
      ].join(' '),
    };
  }
  const given = [interview.idea, ...interview.attachments.map(({ text }) => text)];
  const surroundingText = given.find((text) => isDistinctive(quote) && containsQuote(text, quote));
  return surroundingText === undefined
    ? undefined
    : { source: { from: 'idea', quote }, answering: null, surroundingText };
}

/**
 * The interviewer's wording of a decision. If that wording invents a number, the user's quote is
 * used instead.
 */
export function verifiedWording(
  decision: string,
  { source, surroundingText }: EvidenceMatch,
): string {
  const isInvented =
    surroundingText !== null &&
    hasUnknownNumber(decision, new Set(extractNumbers(surroundingText)));
  return isInvented || decision.trim() === '' ? source.quote : decision.trim();
}

/** The round that a source belongs to. The idea and the workspace come before the first. */
export function sourceRound(source: EvidenceSource): number {
  return 'round' in source ? source.round : 0;
}

/** A longer answer is a document, of which the quote says what belongs to the item. */
const MAX_WHOLE_ANSWER = 600;

/**
 * The user's words behind an item. A quote may omit part of the answer, so the whole answer is
 * used, unless it is long or another item quotes from it too.
 */
export function supportingQuote({ items, rounds }: Interview, item: Item): string {
  const source = item.resolution?.source;
  if (source?.from !== 'round' || item.status !== 'answered') return source?.quote ?? '';
  const own = rounds[source.round - 1]?.exchanges.find(({ answer }) => answer.itemId === item.id);
  const whole = own ? answerText(own.answer) : '';
  const hasShare = ({ id, resolution }: Item): boolean =>
    id !== item.id &&
    resolution?.unasked === true &&
    sourceRound(resolution.source) === source.round &&
    containsQuote(whole, resolution.source.quote);
  const isWhole = whole.length <= MAX_WHOLE_ANSWER && containsQuote(whole, source.quote);
  return withoutRetracted(items, item, isWhole && !items.some(hasShare) ? whole : source.quote);
}

/** One answer may hold several wishes, and the user may since have taken back one of the others. */
function withoutRetracted(items: readonly Item[], own: Item, words: string): string {
  const retracted = items.flatMap((item) =>
    item === own ? [] : (item.resolution?.retracted ?? []),
  );
  const kept = retracted.reduce((text, quote) => text.replace(quote, '…'), words);
  return /[\p{L}\p{N}]/u.test(kept) ? kept : words;
}

export function isRelayedItem({ rounds }: Interview, { resolution }: Item): boolean {
  return resolution !== null && rounds[sourceRound(resolution.source) - 1]?.isRelayed === true;
}
