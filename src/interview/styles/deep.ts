import { gateHolds, isGateOpen } from '../clarity/gate';
import type { Interview } from '../interview';
import { needsReading } from '../ledger/answers';
import { dependentsOf, isSettled, isWeighty, type Item } from '../ledger/items';
import { pendingLookUps } from '../ledger/look-ups';
import {
  currentAmbiguity,
  exchangesOf,
  isScored,
  latestAssessment,
  projectTypeOf,
  questionsAnswered,
  unscoredRounds,
} from '../progress';
import { close, show } from '../stages';
import { dueChallenges, isWritten } from './challenges';
import { ask, askable, chooseChecklist, chooseQuestion } from './choosing';
import { gapItem } from './gaps';
import { isExitDue, offerOrAsk } from './offers';
import { stylePolicy } from './style-policies';

/** One answer seldom moves ambiguity by more than this. */
const WITHIN_REACH = 0.15;

export function isAtCap(interview: Interview): boolean {
  const { rules, course } = interview;
  return (
    stylePolicy(interview).hasRoundCap &&
    questionsAnswered(interview) >= Math.max(rules.maxRounds, course.askUntil)
  );
}

/**
 * The user put off something weighty, and nothing else of weight is left. No further question
 * could open the gate, and the review shows the small ones together.
 */
function isOutOfReach(interview: Interview): boolean {
  const { items } = interview;
  const putOff = items.filter((item) => isWeighty(item) && item.status === 'deferred');
  const waiting = dependentsOf(
    items,
    putOff.map(({ id }) => id),
  );
  const isLeft = (item: Item): boolean =>
    isWeighty(item) && !isSettled(item) && !putOff.includes(item) && !waiting.has(item.id);
  return putOff.length > 0 && !items.some(isLeft);
}

/**
 * Whether the next question may go up while a model still assesses the last answers. It may when
 * code has settled them alone, and the assessment is unlikely to end the questions or write one.
 */
function canRunAhead(interview: Interview): boolean {
  if (interview.interviewer.kind !== 'model' || isExitDue(interview)) return false;
  if (latestAssessment(interview)?.type !== projectTypeOf(interview)) return false;
  if (exchangesOf(unscoredRounds(interview)).some(needsReading)) return false;
  const [due] = dueChallenges(interview);
  if (due !== undefined && !isWritten(interview, due)) return false;
  if (askable(interview).some(isWeighty)) return true;
  if (isOutOfReach(interview)) return false;
  const reach = interview.rules.ambiguityThreshold + WITHIN_REACH;
  return gateHolds(interview).length > 0 && currentAmbiguity(interview) > reach;
}

/** The deep style's next move while the asking goes on: a question, an offer, a wait or the end. */
export function advanceDeep(interview: Interview): Interview {
  if (!isScored(interview)) {
    const ahead = !isAtCap(interview) && canRunAhead(interview) && chooseQuestion(interview);
    return ahead ? offerOrAsk(interview, ahead) : interview;
  }
  const wantsMore = questionsAnswered(interview) < interview.course.askUntil;
  if ((isGateOpen(interview) || isOutOfReach(interview)) && !wantsMore) {
    const last = !isAtCap(interview) && !isExitDue(interview) && chooseChecklist(interview);
    return last ? offerOrAsk(interview, last) : close(interview, 'settled');
  }
  if (isAtCap(interview)) return close(interview, 'cap');
  if (isExitDue(interview)) return show(interview, { at: 'prompt', kind: 'early-exit' });

  const asked = chooseQuestion(interview);
  if (asked) return offerOrAsk(interview, asked);
  if (pendingLookUps(interview).length > 0) return interview;
  const gap = isGateOpen(interview) ? undefined : gapItem(interview);
  if (!gap) return close(interview, 'settled');
  const withGap = { ...interview, items: [...interview.items, gap] };
  return offerOrAsk(withGap, ask(withGap, gap, 'This gap still holds the gate.'));
}
