import {
  findFactItem,
  currentMode,
  timesAsked,
  unmetFacts,
  getFactValue,
} from '../interview/styles/quick/quick-facts';
import type { QuickInterview } from '../interview/styles/quick/quick-facts';
import { SIDE_QUESTIONS } from '../interview/styles/quick/quick-modes';
import type { QuickResult } from './api';

/** What a quick interview found, for a caller that writes its own artifact. */
export function toQuickResult(interview: QuickInterview): QuickResult {
  const mode = currentMode(interview);
  const ids = [...mode.facts, ...Object.values(SIDE_QUESTIONS)].map(({ id }) => id);
  const known = ids.flatMap((id): [string, string][] => {
    const value = getFactValue(interview, id);
    return value === undefined ? [] : [[id, value]];
  });
  const unmet = unmetFacts(interview).map(({ id }) => id);
  const ending = unmet.length === 0 ? 'converged' : 'unresolved';
  return {
    mode: mode.id,
    facts: Object.fromEntries(known),
    delegated: ids.filter((id) => findFactItem(interview, id)?.status === 'delegated'),
    unmet,
    firstPrincipleAsked: timesAsked(interview, SIDE_QUESTIONS.firstPrinciple.id) > 0,
    ending: interview.stage.at === 'done' ? ending : 'stopped',
  };
}
