import { ProblemError } from '../../common/problem-error';
import type { Exchange, Interview } from '../interview-state';
import type { Answer } from '../question-schema';
import { isQuestionOnly } from '../replies/apply-replies';
import { detectAnswerIntent } from './answer-intents';
import { appendRound, applyDirectAnswers, pairAnswers, toAskedQuestion } from './apply-answers';
import { findItem, isSettled } from './ledger-items';

function isForInterviewer(answer: Answer): boolean {
  const intent = detectAnswerIntent(answer);
  return intent === 'stop' || intent === 'finish' || isQuestionOnly(answer);
}

/** The drafts that would pass as answers to items that are still unsettled. */
export function unsentExchanges({ unsent, items }: Interview): Exchange[] {
  return unsent.flatMap((answer) => {
    const item = findItem(items, answer.itemId);
    if (!item || isSettled(item) || isForInterviewer(answer)) return [];
    try {
      return pairAnswers([toAskedQuestion(item)], [answer], items);
    } catch (error) {
      if (error instanceof ProblemError) return [];
      throw error;
    }
  });
}

/** Makes a last round of those drafts. The others stay, and are in their boxes in the review. */
export function sendUnsentAnswers(interview: Interview): Interview {
  const exchanges = unsentExchanges(interview);
  const sent = new Set(exchanges.map(({ answer }) => answer.itemId));
  const unsent = interview.unsent.filter(({ itemId }) => !sent.has(itemId));
  return appendRound(
    applyDirectAnswers({ ...interview, unsent }, exchanges),
    'question',
    exchanges,
  );
}
