import { MAX_ITEMS } from '../../common/limits';
import { roundToFourPlaces } from '../clarity/ambiguity-score';
import {
  currentAmbiguity,
  hasAssessment,
  listExchanges,
  questionsAnswered,
  validExchanges,
} from '../interview-selectors';
import type { Interview } from '../interview-state';
import { type ChallengeMode, challengeModeSchema } from '../ledger/ledger-items';
import { isPremise } from '../ledger/premise-questions';
import { stylePolicy } from './style-policies';

const DUE_FROM_ROUND: Record<ChallengeMode, number> = {
  contrarian: 4,
  simplifier: 6,
  ontologist: 8,
};
const ONTOLOGIST_AMBIGUITY = 0.3;
const STALL_SPAN = 0.05;

/**
 * True when ambiguity barely moved in the last three assessments, or reached no new low in the last
 * four. Challenge rounds are ignored, since they are not meant to lower it.
 */
export function isStalled(interview: Interview): boolean {
  // Scores that have arrived, or that a changed answer has set back, are not stuck.
  if (interview.spec || currentAmbiguity(interview) <= interview.rules.ambiguityThreshold)
    return false;
  const challenged = listExchanges(interview.rounds).filter(
    ({ asked }) => asked.challenge !== null,
  );
  const assessments = interview.assessments.filter(
    ({ through }) => !challenged.some(({ round }) => round === through),
  );
  const series = assessments.filter(({ through }) => through > 0).map((a) => a.ambiguity);
  const three = series.slice(-3);
  const span = roundToFourPlaces(Math.max(...three) - Math.min(...three));
  if (three.length === 3 && span <= STALL_SPAN) return true;
  const before = assessments.slice(0, -4).map((a) => a.ambiguity);
  return series.length >= 4 && Math.min(...series.slice(-4)) >= Math.min(...before);
}

export function usedChallenges(interview: Interview): ChallengeMode[] {
  const onScreen = interview.stage.at === 'round' ? interview.stage.asked : [];
  const shown = [...validExchanges(interview).map(({ asked }) => asked), ...onScreen];
  return shown.flatMap(({ challenge }) => challenge ?? []);
}

/** An existing spec is asked only what it lacks. */
export function hasChallenges(interview: Interview): boolean {
  const { rules, answering, source } = interview;
  return (
    rules.enableChallengeAgents &&
    stylePolicy(interview).hasChallenges &&
    answering === 'user' &&
    !source
  );
}

function dueAt(interview: Interview, round: number): ChallengeMode[] {
  if (!hasChallenges(interview)) return [];
  const byRound = challengeModeSchema.options.filter(
    (mode) =>
      (round >= DUE_FROM_ROUND[mode] ||
        interview.items.some((item) => item.challenge === mode && isPremise(item))) &&
      (mode !== 'ontologist' || currentAmbiguity(interview) > ONTOLOGIST_AMBIGUITY),
  );
  const due = new Set<ChallengeMode>(isStalled(interview) ? ['ontologist', ...byRound] : byRound);
  const used = usedChallenges(interview);
  return [...due].filter((mode) => !used.includes(mode));
}

/** The modes that the next question may take, the earliest due first. */
export function dueChallenges(interview: Interview): ChallengeMode[] {
  return dueAt(interview, questionsAnswered(interview) + 1);
}

export function hasChallengeItem(interview: Interview, mode: ChallengeMode): boolean {
  return interview.items.some((item) => item.challenge === mode);
}

/**
 * The challenge that the next assessment should write. It is requested a round early, so that the
 * user does not wait for it.
 */
export function nextChallengeToWrite(interview: Interview): ChallengeMode | null {
  if (interview.course.closed !== null || interview.items.length >= MAX_ITEMS) return null;
  const coming = dueAt(interview, questionsAnswered(interview) + 2);
  return coming.find((mode) => !hasChallengeItem(interview, mode)) ?? null;
}

/** The challenge that an opening may write: the contrarian, where the idea's remedy is in doubt. */
export function openingChallenge(interview: Interview): ChallengeMode | null {
  return hasChallenges(interview) && !hasAssessment(interview) ? 'contrarian' : null;
}
