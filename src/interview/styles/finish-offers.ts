import type { AskedQuestion, AskingState, Interview, PromptKind, Round } from '../interview-state';
import { findItem } from '../ledger/ledger-items';
import { questionRounds, questionsAnswered } from '../interview-selectors';
import { setStage } from '../stage-transitions';

const STREAK_LENGTH = 3;

function isAllDelegatedOrDeferred(interview: Interview, round: Round): boolean {
  return round.exchanges.every(({ answer }) => {
    const status = findItem(interview.items, answer.itemId)?.status;
    return answer.action !== 'answer' || status === 'delegated' || status === 'deferred';
  });
}

/** The round that began the present run of delegations and deferrals, once it is long enough. */
function streakStart(interview: Interview): number | undefined {
  const rounds = questionRounds(interview);
  const streak = rounds.slice(
    rounds.findLastIndex((round) => !isAllDelegatedOrDeferred(interview, round)) + 1,
  );
  return streak.length >= STREAK_LENGTH ? streak[0]?.number : undefined;
}

/** The user pressed Finish, or has had the few more questions that they asked for. */
export function isFinishOfferDue(interview: Interview): boolean {
  const { offerExitAt } = interview.course;
  return offerExitAt !== null && questionsAnswered(interview) >= offerExitAt;
}

/** The offer to finish that is due before the next question, with the course that records it. */
function dueOffer(interview: Interview): { kind: PromptKind; course: AskingState } | undefined {
  const { course, rules } = interview;
  const streak = streakStart(interview);
  const warned = course.warned || questionsAnswered(interview) >= rules.softWarningRounds;
  const recorded = { ...course, warned, streakOffered: streak ?? course.streakOffered };
  if (warned && !course.warned) return { kind: 'soft-warning', course: recorded };
  if (recorded.streakOffered !== course.streakOffered) {
    return { kind: 'delegation-streak', course: recorded };
  }
  return undefined;
}

export function offerFinishOrAsk(interview: Interview, asked: AskedQuestion): Interview {
  const offer = dueOffer(interview);
  if (!offer) return setStage(interview, { at: 'round', asked: [asked] });
  return setStage({ ...interview, course: offer.course }, { at: 'prompt', kind: offer.kind });
}
