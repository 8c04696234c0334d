import { truncate } from '../../common/text-helpers';
import type { EarlierDecision } from '../../interview/earlier-decision';
import { estimateTokens } from '../../models/estimate-tokens';
import { searchDecisions } from '../../specs/decisions/search-decisions';
import { promptSection } from './prompt-sections';

function decisionLine({ title, text }: EarlierDecision, index: number): string {
  return `E${index + 1} ${JSON.stringify(truncate(title, 40))}: ${JSON.stringify(truncate(text, 300))}`;
}

export function decisionsSection(decisions: readonly EarlierDecision[]): string {
  return promptSection('Earlier decisions', decisions.map(decisionLine));
}

/**
 * All of them while they fit, because a conflict seldom shares words with the idea. Otherwise those
 * that do share words come first, and then the newest.
 */
export function selectDecisions(
  all: readonly EarlierDecision[],
  idea: string,
  tokens: number,
): EarlierDecision[] {
  const costs = (decisions: readonly EarlierDecision[]): number[] =>
    decisions.map((each, index) => estimateTokens(decisionLine(each, index)));
  if (costs(all).reduce((sum, cost) => sum + cost, 0) <= tokens) return [...all];
  const ranked = [...new Set([...searchDecisions(all, truncate(idea, 1000)), ...all])];
  let left = tokens;
  return ranked.slice(
    0,
    costs(ranked).findIndex((cost) => (left -= cost) < 0),
  );
}
