import { containsQuote, isSameText } from '../../common/text-helpers';
import { listExchanges, type NumberedExchange, scoredThrough } from '../interview-selectors';
import type { Exchange, Interview } from '../interview-state';
import type { Proposal } from '../interviewer-port';
import { askInterviewer } from '../replies/apply-replies';
import { endWithoutSpec } from '../stage-transitions';
import { hasFreeText } from './apply-answers';
import { findItem, isSettled, updateItem } from './ledger-items';
import { isPremise } from './premise-questions';
import { applyProposedChanges } from './proposed-changes';

/** The first part of an assessment: what the typed answers said. The next question need wait for no more. */
export type AnswerReading = Pick<Proposal, 'changes' | 'asked' | 'dropped'>;

function findInAnswers(
  interview: Interview,
  quote: string | undefined,
  through: number,
): Exchange | undefined {
  return listExchanges(interview.rounds.slice(scoredThrough(interview), through)).findLast(
    ({ answer }) => containsQuote(answer.text, quote ?? ''),
  );
}

/** A message that was only a question was no answer, so its item may still be asked twice. */
function withQuestionAsked(
  interview: Interview,
  { answer }: Exchange,
  asked: string,
  through: number,
): Interview {
  const isKnown = interview.replies.some(({ question }) => question === asked.trim());
  if (isKnown) return interview;
  const isOnlyQuestion = answer.options.length === 0 && isSameText(answer.text, asked);
  const items = isOnlyQuestion
    ? updateItem(interview.items, answer.itemId, { voidThrough: through })
    : interview.items;
  return askInterviewer({ ...interview, items }, asked, null);
}

/** Applying the same reading twice changes nothing, since the whole assessment repeats it. */
export function applyAnswerReading(
  interview: Interview,
  { changes, asked = '', dropped }: AnswerReading,
  through: number,
): Interview {
  if (through <= interview.settledThrough || interview.stage.at === 'done') return interview;
  const isLatest = through === interview.rounds.length && interview.spec === null;
  if (isLatest && findInAnswers(interview, dropped, through)) return endWithoutSpec(interview);
  const items = applyProposedChanges(interview, { changes, rewordings: [], raise: [] }, through);
  const next = { ...interview, items, settledThrough: through };
  const asking = findInAnswers(interview, asked, through);
  return asking ? withQuestionAsked(next, asking, asked, through) : next;
}

/** Whether the next question depends on an assessment of this answer that has not yet arrived. */
export function needsAssessment(interview: Interview, exchange: NumberedExchange): boolean {
  const item = findItem(interview.items, exchange.answer.itemId);
  // It may make the planned questions pointless, and call for others.
  if (item && isPremise(item)) return true;
  if (!hasFreeText(exchange)) return false;
  const isClosed = !item || isSettled(item) || item.status === 'deferred';
  return exchange.round > interview.settledThrough || !isClosed;
}
