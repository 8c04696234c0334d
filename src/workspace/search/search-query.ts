import type { TermCounts } from './count-terms';
import type { TermMatcher } from './search-terms';

/** An idea's terms, each weighted by how rare it is in this workspace. */
export class SearchQuery {
  /** They add up to 1, so scores can be compared between ideas. */
  readonly weights: number[];

  constructor(
    readonly terms: TermMatcher,
    counts: TermCounts,
    fileCount: number,
  ) {
    const holders = terms.stems.map(() => 0);
    for (const found of counts.values()) {
      found.forEach((count, term) => {
        if (count > 0) holders[term] = (holders[term] ?? 0) + 1;
      });
    }
    // A word that no file holds counts as the rarest that one does.
    const rarities = holders.map((held) => Math.log(1 + (fileCount + 1) / Math.max(held, 1)));
    const total = rarities.reduce((sum, rarity) => sum + rarity, 0);
    this.weights = rarities.map((rarity) => rarity / total);
  }

  /** The share of the idea that these terms stand for. */
  weightOf(terms: number[]): number {
    let sum = 0;
    terms.forEach((term, at) => {
      if (terms.indexOf(term) === at) sum += this.weights[term] ?? 0;
    });
    return sum;
  }

  shareIn(text: string): number {
    return this.weightOf(this.terms.in(text));
  }

  /** As in BM25, repeats count for less and less. `half` of them give half a term's weight. */
  saturated(counts: number[], half: number): number {
    return counts.reduce((sum, n, term) => sum + ((this.weights[term] ?? 0) * n) / (n + half), 0);
  }
}
