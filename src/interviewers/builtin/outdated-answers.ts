import { extractNumbers } from '../../common/numbers-in-text';
import { oneLine, truncate } from '../../common/text-helpers';
import { exchangesByItem, listExchanges } from '../../interview/interview-selectors';
import type { Interview } from '../../interview/interview-state';
import type { ItemProposal, ProposedChange } from '../../interview/interviewer-port';
import { findItem, isLiteral, type Item } from '../../interview/ledger/ledger-items';
import { answerText } from '../../interview/question-schema';
import { findConcern } from './catalogue/load-catalogue';
import { findClause } from './text-matching';

interface OutdatedAnswer {
  /** Withdraws the old answer. */
  change: ProposedChange;
  /** Asks its question again. */
  item: ItemProposal;
}

/** The words of the idea that settled an item without a question. */
function takenFromIdea({ idea }: Interview, { concern, isStatement }: Item): string {
  const pattern = findConcern(concern)?.answeredBy;
  return (isStatement && pattern && findClause(idea, pattern)) || '';
}

/** A sentence for each thing that the idea says and the user has since changed. The idea's own words stay. */
export function changesToIdea(interview: Interview): string[] {
  return interview.items
    .filter(
      (item) => item.resolution?.source.from === 'round' && takenFromIdea(interview, item) !== '',
    )
    .map(
      ({ title, resolution }) =>
        `${title} has since changed to “${oneLine(resolution?.text ?? '')}”.`,
    );
}

function askAgain(item: Item, changed: Item, now: string): OutdatedAnswer {
  const { title, component, concern, dimension, kind, question } = item;
  const reason = `${changed.title} is now “${truncate(now, 80)}”.`;
  const why = `${reason} Earlier you wrote “${truncate(item.resolution?.text ?? '', 160)}”.`;
  return {
    change: { itemId: item.id, to: 'withdrawn', decision: reason, evidence: { quote: now } },
    item: {
      ...{ key: item.id, title, component, concern, dimension, kind, class: item.class },
      ...{ impact: 'high', required: false, dependsOn: [], challenge: null },
      question: { ...question, text: `${changed.title} has changed. ${question.text}`, why },
    },
  };
}

/** The typed answers, such as the worked example, that hold a number which a changed answer has dropped. */
export function findOutdatedAnswers(interview: Interview, scoredThrough: number): OutdatedAnswer[] {
  const changes = interview.rounds.slice(scoredThrough).filter(({ kind }) => kind === 'change');
  const exchanges = exchangesByItem(interview);
  return listExchanges(changes).flatMap(({ answer, round }) => {
    const changed = findItem(interview.items, answer.itemId);
    const before = listExchanges(interview.rounds).findLast(
      (other) => other.round < round && other.answer.itemId === answer.itemId,
    );
    if (!changed || answer.action !== 'answer') return [];
    const now = answerText(answer);
    const kept = extractNumbers(now);
    const was = before
      ? answerText(before.answer) || (before.asked.question.recommended ?? '')
      : takenFromIdea(interview, changed);
    const dropped = extractNumbers(was).filter((number) => !kept.includes(number));
    // An example often goes one past a limit.
    const isDropped = (number: number): boolean =>
      dropped.includes(number) || dropped.includes(number - 1);
    return interview.items
      .filter(
        (item) =>
          item !== changed && item.status === 'answered' && !isLiteral(item) && !item.isStatement,
      )
      .filter(({ id }) =>
        extractNumbers(exchanges.get(id)?.at(-1)?.answer.text ?? '').some(isDropped),
      )
      .map((item) => askAgain(item, changed, now));
  });
}
