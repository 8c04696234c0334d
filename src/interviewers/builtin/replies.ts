import type { Exchange, Interview } from '../../interview/interview';
import { CONCERNS, findItem, type Item } from '../../interview/ledger/items';
import type { Question } from '../../interview/question';
import { EXAMPLE, realExample } from './catalogue/common';
import { findConcern } from './catalogue/topics';
import { wordsIn } from './statements';
import { isNo, isWholeExample, optionsNamed, verdictOn, type Verdict } from './verdict';
import type { Work } from './work';

/** An answer that the user gave, and what the built-in interviewer makes of it. */
export interface Reply {
  round: number;
  /** Missing for an imported round that no item stands for. */
  item: Item | undefined;
  /** The question in its first wording. */
  question: Question;
  text: string;
  /** The labels picked, or named in the text. */
  options: string[];
  /** The text is only the names of options. */
  namesOptions: boolean;
  /** On the text alone. `repeated` is one text given to several questions. */
  verdict: Verdict | 'repeated';
}

export function isExample(item: Pick<Item, 'concern'> | undefined): boolean {
  return item?.concern === EXAMPLE || item?.concern === realExample.id;
}

function isRepeated(exchange: Exchange, all: Exchange[]): boolean {
  const words = wordsIn(exchange.answer.text).join(' ');
  return all.some(
    ({ asked, answer }) =>
      asked.itemId !== exchange.asked.itemId && wordsIn(answer.text).join(' ') === words,
  );
}

function judge(exchange: Exchange, item: Item | undefined, all: Exchange[]): Reply['verdict'] {
  const { text } = exchange.answer;
  const { question } = exchange.asked;
  if (optionsNamed(text, question).length > 0) return 'real';
  const verdict = verdictOn(text, question);
  if (verdict !== 'real') return verdict;
  if (isNo(text))
    return item?.kind === 'user-fact' && question.options.length === 0 ? 'junk' : 'real';
  if (isRepeated(exchange, all)) return 'repeated';
  return isExample(item) && !isWholeExample(text) ? 'vague' : 'real';
}

export function repliesOf(interview: Interview): Reply[] {
  const given = interview.rounds.flatMap(({ number, exchanges }) =>
    exchanges
      .filter(({ answer }) => answer.action === 'answer')
      .map((exchange) => ({ number, exchange })),
  );
  const all = given.map(({ exchange }) => exchange);
  return given.map(({ number, exchange }) => {
    const { options, text } = exchange.answer;
    const item = findItem(interview.items, exchange.asked.itemId);
    const named = options.length > 0 ? [] : optionsNamed(text, exchange.asked.question);
    return {
      round: number,
      item,
      question: (all.find(({ asked }) => asked.itemId === exchange.asked.itemId) ?? exchange).asked
        .question,
      text,
      options: [...options, ...named],
      namesOptions: named.length > 0,
      verdict: judge(exchange, item, all),
    };
  });
}

/** It settled the example before the same text turned up as the answer to another question. */
export function isDiscredited({ item, verdict, round }: Reply): boolean {
  const source = item?.status === 'answered' ? item.resolution?.source : undefined;
  return (
    verdict === 'repeated' && isExample(item) && source?.from === 'round' && source.round === round
  );
}

function asksWhatCanWait(item: Item | undefined): boolean {
  return item?.challenge === 'simplifier' && findConcern(item.concern) === undefined;
}

/** The features that the user told the simplifier could wait. */
export function postponed(replies: Reply[]): string[] {
  return replies.flatMap(({ item, options }) => (asksWhatCanWait(item) ? options : []));
}

/** The user's own words on what they want: not an option's name, and not what to leave out. */
export function statesWish({ verdict, namesOptions, item }: Reply): boolean {
  const rulesOut = item?.concern === CONCERNS.outOfScope || asksWhatCanWait(item);
  return verdict === 'real' && !namesOptions && !rulesOut;
}

export function saidSoFar(interview: Interview, work: Work): string {
  const typed = repliesOf(interview)
    .filter(statesWish)
    .map(({ text }) => text);
  return [work.idea.wanted, ...typed].join('\n');
}
