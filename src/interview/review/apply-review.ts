import { questionsAnswered } from '../interview-selectors';
import type { Interview } from '../interview-state';
import {
  appendRound,
  applyDirectAnswers,
  pairAnswers,
  toAskedQuestion,
} from '../ledger/apply-answers';
import {
  isForUser,
  isOptional,
  isSettled,
  sortByImportance,
  type Item,
} from '../ledger/ledger-items';
import { clearStage, setStage } from '../stage-transitions';
import { askItem, chooseQuestion } from '../styles/choose-question';
import { createAdditionItem } from '../styles/gap-questions';
import type { ReviewAction } from '../user-actions';
import { applyWording } from './apply-wording';
import { unsettledItems } from './unsettled-items';

export const EXTRA_QUESTION_COUNT = 3;

/** Every unsettled or delegated item, the most important first. */
export function itemsToReview(interview: Interview): Item[] {
  const open = new Set(unsettledItems(interview));
  return sortByImportance(interview.items).filter(
    (item) =>
      isForUser(item) && (open.has(item) || (item.status === 'delegated' && !isOptional(item))),
  );
}

/** What the interviewer settled or withdrew without asking. */
export function inferredItems({ items }: Interview): Item[] {
  return items.filter(
    (item) => isForUser(item) && !isOptional(item) && isSettled(item) && item.resolution?.unasked,
  );
}

/** Goes back to the questions. With none left in the ledger, it asks what the user has in mind. */
export function askMoreQuestions(
  interview: Interview,
  hasNews: boolean,
  count = EXTRA_QUESTION_COUNT,
): Interview {
  const askUntil = questionsAnswered(interview) + count;
  const items = interview.items.map((item): Item => ({
    ...item,
    held: false,
    status: item.status === 'assumed' ? 'open' : item.status,
  }));
  const next = clearStage({ ...interview, items }, { closed: null, confirmed: false, askUntil });
  if (hasNews || chooseQuestion(next)) return next;
  const addition = createAdditionItem(next);
  const asked = askItem(next, addition, 'You asked to go on.');
  return setStage({ ...next, items: [...items, addition] }, { at: 'round', asked: [asked] });
}

function withCurrentDraft(interview: Interview): Interview {
  const { draft, rounds } = interview;
  return { ...interview, draft: draft && { ...draft, through: rounds.length } };
}

export function applyReview(interview: Interview, action: ReviewAction): Interview {
  const shown = [...itemsToReview(interview), ...inferredItems(interview)];
  const answered = pairAnswers(
    shown.map((item) => toAskedQuestion(item)),
    action.answers,
    shown,
  );
  const worded = applyWording(interview, action);
  const exchanges = [...answered, ...worded.exchanges];
  const settled = applyDirectAnswers(worded.interview, answered);
  const recorded = {
    ...appendRound(settled, 'review', exchanges),
    unsent: [],
    unsentWording: null,
  };
  // Only an answer calls for new wording. The user's own wording is final.
  const isCurrent = answered.length === 0 && action.type !== 'ask-more';
  const next = isCurrent ? withCurrentDraft(recorded) : recorded;
  if (action.type === 'ask-more') return askMoreQuestions(next, exchanges.length > 0);
  return clearStage(next, { confirmed: action.type === 'confirm' });
}
