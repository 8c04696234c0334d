import type { Exchange, Interview } from '../../interview/interview-state';
import { hasFreeText } from '../../interview/ledger/apply-answers';
import { findItem, type Item } from '../../interview/ledger/ledger-items';
import type { Question } from '../../interview/question-schema';
import { type AnswerQuality, isWholeExample, isYesOrNo, rateAnswer } from './answer-quality';
import { findConcern, STANDARD_CONCERNS } from './catalogue/load-catalogue';
import type { WorkProfile } from './classify-idea';
import { lowerCaseWords } from './text-matching';

/** An answer that the user gave, and what the built-in interviewer makes of it. */
export interface RatedReply {
  round: number;
  /** Missing for an imported round that no item stands for. */
  item: Item | undefined;
  /** The question in its first wording. */
  question: Question;
  /** Empty where only options were picked. */
  text: string;
  options: string[];
  /** On the text alone. `repeated` is one text given to several questions. */
  quality: AnswerQuality | 'repeated';
}

export function isExample(item: Pick<Item, 'concern'> | undefined): boolean {
  return (
    item?.concern === STANDARD_CONCERNS.example.id ||
    item?.concern === STANDARD_CONCERNS.exampleAgain.id
  );
}

function isRepeated(exchange: Exchange, all: Exchange[]): boolean {
  const words = lowerCaseWords(exchange.answer.text).join(' ');
  return all.some(
    ({ asked, answer }) =>
      asked.itemId !== exchange.asked.itemId && lowerCaseWords(answer.text).join(' ') === words,
  );
}

function judge(exchange: Exchange, item: Item | undefined, all: Exchange[]): RatedReply['quality'] {
  const { text } = exchange.answer;
  const { question } = exchange.asked;
  const quality = rateAnswer(text, question);
  if (isYesOrNo(text)) {
    const isInsisted = all.some(
      (other) => other.asked.itemId === item?.id && all.indexOf(other) < all.indexOf(exchange),
    );
    const needsWords = item?.kind === 'user-fact' && question.options.length === 0;
    return isInsisted && !needsWords ? 'real' : quality;
  }
  if (quality !== 'real') return quality;
  // Two blanks of a spec may well have one value.
  if (item?.role !== 'spec-gap' && isRepeated(exchange, all)) return 'repeated';
  return isExample(item) && !isWholeExample(text) ? 'vague' : 'real';
}

export function rateReplies(interview: Interview): RatedReply[] {
  const given = interview.rounds.flatMap(({ number, exchanges }) =>
    exchanges
      .filter(({ answer }) => answer.action === 'answer')
      .map((exchange) => ({ number, exchange })),
  );
  const all = given.map(({ exchange }) => exchange);
  return given.map(({ number, exchange }) => {
    const { options } = exchange.answer;
    const item = findItem(interview.items, exchange.asked.itemId);
    return {
      round: number,
      item,
      question: (all.find(({ asked }) => asked.itemId === exchange.asked.itemId) ?? exchange).asked
        .question,
      text: hasFreeText(exchange) ? exchange.answer.text : '',
      options,
      quality: judge(exchange, item, all),
    };
  });
}

/** It settled the example before the same text turned up as the answer to another question. */
export function isRepeatedExample({ item, quality, round }: RatedReply): boolean {
  const source = item?.status === 'answered' ? item.resolution?.source : undefined;
  return (
    quality === 'repeated' && isExample(item) && source?.from === 'round' && source.round === round
  );
}

function asksWhatCanWait(item: Item | undefined): boolean {
  return item?.challenge === 'simplifier' && findConcern(item.concern) === undefined;
}

/** The features that the user told the simplifier could wait. */
export function postponedFeatures(replies: RatedReply[]): string[] {
  return replies.flatMap(({ item, options }) => (asksWhatCanWait(item) ? options : []));
}

/** The user's own words on what they want, and not on what to leave out. */
export function statesRequirement({ quality, text, item }: RatedReply): boolean {
  const rulesOut = item?.role === 'out-of-scope' || asksWhatCanWait(item);
  return quality === 'real' && text !== '' && !rulesOut;
}

export function userTextSoFar(interview: Interview, work: WorkProfile): string {
  const typed = rateReplies(interview)
    .filter(statesRequirement)
    .map(({ text }) => text);
  return [work.idea.wanted, ...typed].join('\n');
}
