import { scoreRows, type ProjectType, type ScoreRow } from './clarity/ambiguity-score';
import type { Assessment, Exchange, Interview, Round } from './interview-state';
import { memoize } from '../common/memoize';
import { stylePolicy } from './styles/style-policies';

export function getProjectType(interview: Interview): ProjectType {
  return interview.context?.type ?? 'greenfield';
}

export function latestAssessment(interview: Interview): Assessment | undefined {
  return interview.assessments.at(-1);
}

export function hasAssessment(interview: Interview): boolean {
  return interview.assessments.length > 0;
}

export function scoredThrough(interview: Interview): number {
  return latestAssessment(interview)?.through ?? 0;
}

export function unscoredRounds(interview: Interview): Round[] {
  return interview.rounds.slice(scoredThrough(interview));
}

/** The latest scores cover every answer, with the weights of the present project type. */
export function isScored(interview: Interview): boolean {
  const latest = latestAssessment(interview);
  return (
    !interview.isRereadDue &&
    latest?.through === interview.rounds.length &&
    latest.type === getProjectType(interview)
  );
}

/** Only then may a spec be called ready. The built-in interviewer counts answers, and reads none. */
export function isReadByModel(interview: Interview): boolean {
  return (latestAssessment(interview)?.by ?? interview.interviewer).kind === 'model';
}

export function currentAmbiguity(interview: Interview): number {
  return latestAssessment(interview)?.ambiguity ?? 1;
}

export function currentScoreRows(interview: Interview): ScoreRow[] {
  const latest = latestAssessment(interview);
  return scoreRows(latest?.scores ?? {}, latest?.type ?? getProjectType(interview));
}

export function questionRounds(interview: Interview): Round[] {
  return interview.rounds.filter((round) => round.kind === 'question');
}

export function questionsAnswered(interview: Interview): number {
  return questionRounds(interview).length;
}

export function nextRoundNumber(interview: Interview): number {
  return interview.rounds.length + 1;
}

export type NumberedExchange = Exchange & { round: number };

const numbered = memoize(({ exchanges, number }: Round): NumberedExchange[] =>
  exchanges.map((exchange) => ({ ...exchange, round: number })),
);

export const listExchanges = memoize((rounds: readonly Round[]): readonly NumberedExchange[] =>
  rounds.flatMap((round) => numbered(round)),
);

/** The exchanges that still count, without those that a changed answer invalidated. */
export const validExchanges = memoize(
  ({ rounds, items }: Interview): readonly NumberedExchange[] => {
    const voidThrough = new Map(items.map((item) => [item.id, item.voidThrough]));
    return listExchanges(rounds).filter(
      ({ round, answer }) => round > (voidThrough.get(answer.itemId) ?? 0),
    );
  },
);

/** Each item's valid answers, oldest first. */
export const exchangesByItem = memoize(
  (interview: Interview): ReadonlyMap<string, NumberedExchange[]> => {
    const byItem = new Map<string, NumberedExchange[]>();
    for (const exchange of validExchanges(interview)) {
      const { itemId } = exchange.answer;
      byItem.set(itemId, [...(byItem.get(itemId) ?? []), exchange]);
    }
    return byItem;
  },
);

export function canFinish(interview: Interview): boolean {
  const { rules, stopped, course } = interview;
  const { finishFromRound } = stylePolicy(interview);
  const from = finishFromRound === 'setting' ? rules.minRoundsBeforeExit : finishFromRound;
  return (
    !stopped &&
    interview.caller?.role !== 'asks' &&
    interview.answering === 'user' &&
    course.closed === null &&
    questionsAnswered(interview) + 1 >= from
  );
}
