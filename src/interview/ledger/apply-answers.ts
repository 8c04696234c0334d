import { detectIntent, isRefusal } from './answer-intents';
import type { AskedQuestion, Exchange, Interview, Round } from '../interview-state';
import {
  canDelegate,
  findItem,
  isChecklist,
  isLiteral,
  newItem,
  updateItem,
  type Item,
} from './ledger-items';
import { findNoneOption } from './none-option';
import { checkSize } from '../../common/limits';
import { ProblemError } from '../../common/problem-error';
import { nextRoundNumber } from '../interview-selectors';
import { freeTextQuestion, answerText, type Answer, type Question } from '../question-schema';
import { isSameText } from '../../common/text-helpers';

export const BUILDERS_CHOICE = "the builder's choice";

export function toAskedQuestion(item: Item, reason = ''): AskedQuestion {
  const { id, question, dimension, challenge } = item;
  return { itemId: id, question, dimension, reason, challenge };
}

function matchOptionLabel(question: Question, text: string): string | undefined {
  const labels = [...question.options.map(({ label }) => label), question.recommended ?? undefined];
  return labels.find((label) => label !== undefined && isSameText(label, text));
}

/** A program may send "None of these" beside a wish. The wish says more, so it is what counts. */
function checkedPicks(question: Question, picks: string[], item: Item | undefined): string[] {
  const labels = picks.map((pick) => {
    const label = matchOptionLabel(question, pick);
    if (label !== undefined) return label;
    throw new ProblemError(
      'invalid-answer',
      `"${pick}" is not an option.`,
      'Pick a listed one, or send it as text.',
    );
  });
  const distinct = [...new Set(labels)];
  if (distinct.length > 1 && !question.multiple) {
    throw new ProblemError(
      'invalid-answer',
      'This question takes one option.',
      'Pick one, and add the rest as text.',
    );
  }
  const none = distinct.length > 1 ? findNoneOption(question, item) : null;
  return distinct.filter((label) => label !== none);
}

/** Checks an answer against its question, and reads "you decide" or a typed option as just that. */
function normaliseAnswer(question: Question, answer: Answer, item: Item | undefined): Answer {
  checkSize('answer', answer.text);
  const options = checkedPicks(question, answer.options, item);
  if (answer.action !== 'answer' || options.length > 0) return { ...answer, options };
  if (answer.text.trim() === '') {
    throw new ProblemError(
      'invalid-answer',
      'The answer is empty.',
      'Pick an option, type an answer or delegate.',
    );
  }
  const typedOption = matchOptionLabel(question, answer.text);
  if (typedOption !== undefined) return { ...answer, options: [typedOption] };
  const intent = detectIntent(answer.text);
  return intent === 'delegate' || intent === 'defer' ? { ...answer, action: intent } : answer;
}

/** Pairs each answer with its question, refusing any that does not fit. */
export function pairAnswers(
  asked: readonly AskedQuestion[],
  answers: readonly Answer[],
  items: readonly Item[] = [],
): Exchange[] {
  return answers.map((answer, index) => {
    const match = asked.find(({ itemId }) => itemId === answer.itemId);
    const repeated = answers.findIndex(({ itemId }) => itemId === answer.itemId) < index;
    const item = findItem(items, answer.itemId);
    if (match && !repeated)
      return { asked: match, answer: normaliseAnswer(match.question, answer, item) };
    throw new ProblemError(
      'invalid-answer',
      `${answer.itemId} ${repeated ? 'is answered twice' : 'is not being asked'}.`,
      `Give one answer to each of: ${asked.map(({ itemId }) => itemId).join(', ') || 'none'}.`,
    );
  });
}

/** Whether the answer has free text that an interviewer must interpret. */
export function hasFreeText({ answer }: Exchange): boolean {
  if (answer.text.trim() === '') return false;
  if (answer.action !== 'answer') return detectIntent(answer.text) === undefined;
  return !answer.options.some((label) => isSameText(label, answer.text));
}

function knownPart(item: Item): string | undefined {
  const isPart = item.status === 'partly-answered' || item.status === 'deferred';
  return isPart ? item.resolution?.text.replace(/\.$/, '') : undefined;
}

export type ItemOutcome = Pick<Item, 'status' | 'resolution'>;

/** The outcome of delegating an item. One that may not be delegated is deferred. */
export function delegatedOutcome(
  item: Item,
  question: Question,
  round: number,
  quote: string,
): ItemOutcome {
  if (!canDelegate(item)) return deferredOutcome(item);
  const taken = question.recommended ?? BUILDERS_CHOICE;
  const source = { from: 'round', round, quote } as const;
  return { status: 'delegated', resolution: { text: taken, source, unasked: false } };
}

export function deferredOutcome(item: Item): ItemOutcome {
  return { status: 'deferred', resolution: knownPart(item) === undefined ? null : item.resolution };
}

function answerOutcome(item: Item, exchange: Exchange, round: number): ItemOutcome {
  const { asked, answer } = exchange;
  if (answer.action === 'defer') return deferredOutcome(item);
  if (answer.action === 'delegate')
    return delegatedOutcome(item, asked.question, round, answer.text);
  if (isChecklist(item) && answer.options.length === 0 && isRefusal(answer.text)) {
    const source = { from: 'round', round, quote: answer.text } as const;
    return { status: 'accepted', resolution: { text: answer.text, source, unasked: false } };
  }
  const known = knownPart(item);
  if (answer.options.length === 0 && !isLiteral(item)) {
    return known === undefined
      ? { status: 'open', resolution: null }
      : { status: 'partly-answered', resolution: item.resolution };
  }
  const words = hasFreeText(exchange) ? answerText(answer) : answer.options.join('; ');
  return {
    status: words === asked.question.recommended ? 'accepted' : 'answered',
    resolution: {
      text: known === undefined ? words : `${known}; ${words}`,
      source: {
        from: 'round',
        round,
        quote: isLiteral(item) ? (answer.options[0] ?? answer.text) : words,
      },
      unasked: false,
    },
  };
}

/** When the rest of a half-answered item is delegated, the user's half becomes an item of its own. */
export function applyItemOutcome(items: readonly Item[], item: Item, outcome: ItemOutcome): Item[] {
  const next = updateItem(items, item.id, outcome);
  if (outcome.status !== 'delegated' || knownPart(item) === undefined) return next;
  const { title, concern, role, dimension, component, raisedAfter, resolution } = item;
  const half = { title, concern, role, dimension, component, raisedAfter, resolution };
  return [
    ...next,
    newItem(next, {
      ...half,
      question: freeTextQuestion(title, ''),
      isStatement: true,
      dependsOn: [item.id],
      status: 'answered',
    }),
  ];
}

/** Appends a round and leaves the ledger alone. */
export function appendRound(
  interview: Interview,
  kind: Round['kind'],
  exchanges: Exchange[],
): Interview {
  if (exchanges.length === 0) return interview;
  const round = { number: nextRoundNumber(interview), kind, exchanges };
  return { ...interview, rounds: [...interview.rounds, round] };
}

/**
 * Applies picks, delegations and deferrals. A free-text answer leaves its item open until it is
 * assessed.
 */
export function applyDirectAnswers(
  interview: Interview,
  exchanges: readonly Exchange[],
): Interview {
  const round = nextRoundNumber(interview);
  const items = exchanges.reduce((ledger, exchange) => {
    const item = findItem(ledger, exchange.answer.itemId);
    return item ? applyItemOutcome(ledger, item, answerOutcome(item, exchange, round)) : ledger;
  }, interview.items);
  return { ...interview, items };
}
