import { checkSize } from '../../common/limits';
import { isSameText } from '../../common/text-helpers';
import { questionsAnswered } from '../interview-selectors';
import type { Exchange, Interview } from '../interview-state';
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
import { applySpecEdits, CRITERIA_SECTION, GOAL_SECTION, type SpecEdit } from './apply-spec-edits';
import { reviewedSpec, type ReviewedSpec } from './reviewed-spec';
import type { DraftLine } from './spec-draft';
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

function findReviewEdits(
  shown: ReviewedSpec,
  goal: string | null,
  texts: string[] | undefined,
): SpecEdit[] {
  const isNewGoal = goal !== null && goal.trim() !== '' && !isSameText(goal, shown.goal);
  const added = (section: string, text: string): SpecEdit => ({
    section,
    change: 'added',
    text,
    itemIds: [],
  });
  const fresh = (texts ?? []).filter(
    (text) => !shown.criteria.some((line) => isSameText(line.text, text)),
  );
  const removed = shown.criteria.filter((line) =>
    texts?.every((text) => !isSameText(line.text, text)),
  );
  return [
    ...(isNewGoal ? [added(GOAL_SECTION, goal.trim())] : []),
    ...fresh.map((text) => added(CRITERIA_SECTION, text)),
    ...removed
      .map((line) => line.inFile?.hides ?? line)
      .map(({ text, sources }): SpecEdit => ({
        section: CRITERIA_SECTION,
        change: 'removed',
        text,
        itemIds: sources.map(({ id }) => id),
      })),
  ];
}

/** A line that a person wrote into the file leaves it only when the user takes it out here. */
function withFileLinesRemoved(
  interview: Interview,
  shown: ReviewedSpec,
  texts: string[] | undefined,
  edits: SpecEdit[],
): Interview {
  const { written, takenOut } = interview.fileEdits;
  const isKept = (text: string): boolean => texts?.some((each) => isSameText(each, text)) ?? true;
  const removed = shown.criteria.filter(({ inFile, text }) => inFile && !isKept(text));
  const hasNewGoal = edits.some(({ section }) => section === GOAL_SECTION);
  const goals = hasNewGoal ? written.filter(({ section }) => section === 'goal') : [];
  const stillOut = takenOut.filter((text) => !texts || !isKept(text));
  return {
    ...interview,
    fileEdits: {
      written,
      takenOut: [...stillOut, ...[...removed, ...goals].map(({ text }) => text)],
    },
  };
}

/** New wording becomes the user's answers. A line left as it was keeps its sources and labels. */
function applyWording(
  interview: Interview,
  { goal, criteria }: ReviewAction,
): { interview: Interview; exchanges: Exchange[] } {
  const shown = reviewedSpec(interview);
  const texts = criteria?.map((text) => text.trim()).filter((text) => text !== '');
  const edits = findReviewEdits(shown, goal, texts);
  for (const { text, change } of edits) if (change === 'added') checkSize('answer', text);
  const entered = applySpecEdits(withFileLinesRemoved(interview, shown, texts, edits), edits);
  const isUnchanged = texts?.join('\n') === shown.criteria.map((line) => line.text).join('\n');
  if (!texts || isUnchanged || !interview.draft) return entered;
  const edited = texts.flatMap((text): DraftLine[] => {
    const known = shown.criteria.find((line) => isSameText(line.text, text));
    const ours = known?.inFile ? known.inFile.hides : known;
    if (known)
      return ours
        ? [{ text: known.inFile ? ours.text : text, from: ours.sources.map(({ id }) => id) }]
        : [];
    return [
      {
        text,
        from: entered.exchanges
          .filter(({ answer }) => answer.text === text)
          .map(({ answer }) => answer.itemId),
      },
    ];
  });
  const draft = { ...interview.draft, criteria: edited, criteriaEdited: true };
  return { ...entered, interview: { ...entered.interview, draft } };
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
  );
  const worded = applyWording(interview, action);
  const exchanges = [...answered, ...worded.exchanges];
  const settled = applyDirectAnswers(worded.interview, answered);
  const recorded = { ...appendRound(settled, 'review', exchanges), unsent: [] };
  // Only an answer calls for new wording. The user's own wording is final.
  const isCurrent = answered.length === 0 && action.type === 'confirm';
  const next = isCurrent ? withCurrentDraft(recorded) : recorded;
  return action.type === 'confirm'
    ? clearStage(next, { confirmed: true })
    : askMoreQuestions(next, exchanges.length > 0);
}
