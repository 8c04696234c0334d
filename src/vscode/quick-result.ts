import { itemFor, modeOf, timesAsked, unmetFacts, valueOf } from '../interview/styles/quick/facts';
import type { QuickInterview } from '../interview/styles/quick/facts';
import { SIDE_QUESTIONS } from '../interview/styles/quick/modes';
import type { QuickResult } from './api';

/** What a quick interview found, for a caller that writes its own artifact. */
export function quickResult(interview: QuickInterview): QuickResult {
  const mode = modeOf(interview);
  const ids = [...mode.facts, ...Object.values(SIDE_QUESTIONS)].map(({ id }) => id);
  const known = ids.flatMap((id): [string, string][] => {
    const value = valueOf(interview, id);
    return value === undefined ? [] : [[id, value]];
  });
  const unmet = unmetFacts(interview).map(({ id }) => id);
  const ending = unmet.length === 0 ? 'converged' : 'unresolved';
  return {
    mode: mode.id,
    facts: Object.fromEntries(known),
    delegated: ids.filter((id) => itemFor(interview, id)?.status === 'delegated'),
    unmet,
    firstPrincipleAsked: timesAsked(interview, SIDE_QUESTIONS.firstPrinciple.id) > 0,
    ending: interview.stage.at === 'done' ? ending : 'stopped',
  };
}
