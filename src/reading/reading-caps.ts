export const MAX_REQUESTS_A_STEP = 12;

/** In tokens. */
export interface ReadingCaps {
  /** For the standing rules, and as much again for the map. */
  opening: number;
  /** For the lines that one search finds, or one listing. */
  search: number;
  /** For one file or definition. */
  request: number;
  step: number;
  guesses: number;
  /** For the rules, the map and all that was read. */
  total: number;
}

/** Each cap is a share of the context, up to a size past which more text only costs money. */
export function readingCaps(contextTokens: number): ReadingCaps {
  const share = (part: number, most: number): number =>
    Math.min(Math.floor(contextTokens * part), most);
  return {
    opening: share(0.06, 4000),
    search: share(0.05, 2000),
    request: share(0.15, 10_000),
    step: share(0.25, 24_000),
    guesses: share(0.08, 10_000),
    total: share(0.55, 70_000),
  };
}
