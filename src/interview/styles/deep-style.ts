import { gateBlockers, isGateOpen } from '../clarity/clarity-gate';
import {
  currentAmbiguity,
  getProjectType,
  isScored,
  latestAssessment,
  listExchanges,
  questionsAnswered,
  unscoredRounds,
} from '../interview-selectors';
import type { Interview } from '../interview-state';
import { needsAssessment } from '../ledger/apply-answer-reading';
import { pendingLookUps } from '../ledger/apply-look-up';
import { findDependentIds, isImportant, isSettled, type Item } from '../ledger/ledger-items';
import { endQuestions, setStage } from '../stage-transitions';
import { dueChallenges, hasChallengeItem } from './challenge-schedule';
import {
  askableItems,
  askItem,
  chooseChallenge,
  chooseChecklist,
  chooseQuestion,
} from './choose-question';
import { isFinishOfferDue, offerFinishOrAsk } from './finish-offers';
import { createGapItem } from './gap-questions';
import { stylePolicy } from './style-policies';

/** One answer seldom moves ambiguity by more than this. */
const WITHIN_REACH = 0.15;

export function isAtRoundLimit(interview: Interview): boolean {
  const { rules, course } = interview;
  return (
    stylePolicy(interview).hasRoundCap &&
    questionsAnswered(interview) >= Math.max(rules.maxRounds, course.askUntil)
  );
}

/**
 * True when the only important items left are deferred, or depend on one that is. No further
 * question could open the gate, so the minor ones are left for the review.
 */
function isGateUnreachable(interview: Interview): boolean {
  const { items } = interview;
  const deferred = items.filter((item) => isImportant(item) && item.status === 'deferred');
  const waiting = findDependentIds(
    items,
    deferred.map(({ id }) => id),
  );
  const isLeft = (item: Item): boolean =>
    isImportant(item) && !isSettled(item) && !deferred.includes(item) && !waiting.has(item.id);
  return deferred.length > 0 && !items.some(isLeft);
}

/**
 * Whether the next question may be shown while a model is still assessing. It may when the last
 * answers are settled, and the rest of the assessment is unlikely to end the questions or add the
 * next one.
 */
function canRunAhead(interview: Interview): boolean {
  if (interview.interviewer.kind !== 'model' || isFinishOfferDue(interview)) return false;
  if (interview.isRereadDue) return false;
  if (latestAssessment(interview)?.type !== getProjectType(interview)) return false;
  if (listExchanges(unscoredRounds(interview)).some((each) => needsAssessment(interview, each)))
    return false;
  const [due] = dueChallenges(interview);
  if (due !== undefined && !hasChallengeItem(interview, due)) return false;
  if (askableItems(interview).some(isImportant)) return true;
  if (isGateUnreachable(interview)) return false;
  const reach = interview.rules.ambiguityThreshold + WITHIN_REACH;
  return gateBlockers(interview).length > 0 && currentAmbiguity(interview) > reach;
}

/** The deep style's next move while the asking goes on: a question, an offer, a wait or the end. */
export function advanceDeep(interview: Interview): Interview {
  if (!isScored(interview)) {
    const ahead = !isAtRoundLimit(interview) && canRunAhead(interview) && chooseQuestion(interview);
    return ahead ? offerFinishOrAsk(interview, ahead) : interview;
  }
  const wantsMore = questionsAnswered(interview) < interview.course.askUntil;
  if ((isGateOpen(interview) || isGateUnreachable(interview)) && !wantsMore) {
    const last =
      !isAtRoundLimit(interview) && !isFinishOfferDue(interview) && chooseChecklist(interview);
    // A challenge that is due comes before the checklist, but does not prolong an interview that is over.
    return last
      ? offerFinishOrAsk(interview, chooseChallenge(interview) ?? last)
      : endQuestions(interview, 'settled');
  }
  if (isAtRoundLimit(interview)) return endQuestions(interview, 'cap');
  if (isFinishOfferDue(interview)) return setStage(interview, { at: 'prompt', kind: 'early-exit' });

  const asked = chooseQuestion(interview);
  if (asked) return offerFinishOrAsk(interview, asked);
  if (pendingLookUps(interview).length > 0) return interview;
  const gap = isGateOpen(interview) ? undefined : createGapItem(interview);
  if (!gap) return endQuestions(interview, 'settled');
  const withGap = { ...interview, items: [...interview.items, gap] };
  return offerFinishOrAsk(withGap, askItem(withGap, gap, 'This gap still holds the gate.'));
}
