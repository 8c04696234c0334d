import { scoreRows, type ProjectType, type ScoreRow } from './clarity/scoring';
import type { Assessment, Exchange, Interview, Round } from './interview';
import { remembered } from './remembered';
import { stylePolicy } from './styles/style-policies';

export function projectTypeOf(interview: Interview): ProjectType {
  return interview.context?.type ?? 'greenfield';
}

export function latestAssessment(interview: Interview): Assessment | undefined {
  return interview.assessments.at(-1);
}

export function isOpened(interview: Interview): boolean {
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
  return latest?.through === interview.rounds.length && latest.type === projectTypeOf(interview);
}

export function currentAmbiguity(interview: Interview): number {
  return latestAssessment(interview)?.ambiguity ?? 1;
}

export function currentRows(interview: Interview): ScoreRow[] {
  const latest = latestAssessment(interview);
  return scoreRows(latest?.scores ?? {}, latest?.type ?? projectTypeOf(interview));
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

const numbered = remembered(({ exchanges, number }: Round): NumberedExchange[] =>
  exchanges.map((exchange) => ({ ...exchange, round: number })),
);

export const exchangesOf = remembered((rounds: readonly Round[]): readonly NumberedExchange[] =>
  rounds.flatMap((round) => numbered(round)),
);

/** The exchanges that still count: not those that a changed answer made void. */
export const standingExchanges = remembered(
  ({ rounds, items }: Interview): readonly NumberedExchange[] => {
    const voidThrough = new Map(items.map((item) => [item.id, item.voidThrough]));
    return exchangesOf(rounds).filter(
      ({ round, answer }) => round > (voidThrough.get(answer.itemId) ?? 0),
    );
  },
);

/** Each item's standing answers, oldest first. */
export const exchangesByItem = remembered(
  (interview: Interview): ReadonlyMap<string, NumberedExchange[]> => {
    const byItem = new Map<string, NumberedExchange[]>();
    for (const exchange of standingExchanges(interview)) {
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
    interview.answering === 'user' &&
    course.closed === null &&
    questionsAnswered(interview) + 1 >= from
  );
}
