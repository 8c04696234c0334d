import { normaliseText, withoutAccents } from '../../common/text-helpers';
import type { EarlierDecision } from '../../interview/earlier-decision';
import { extractSearchTerms, splitWords } from '../../workspace/search/search-terms';

/** A word in a spec's title counts for less than one in the decision itself. */
const TITLE_WEIGHT = 0.4;
/** Scripts such as Chinese and Thai do not show where a word starts. */
const UNSPACED = /\p{Lo}/u;

/** Its words in lower case, each after a space. An identifier is there whole and in parts. */
function searchable(text: string): string {
  const plain = withoutAccents(text);
  const spaced = plain.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const both = spaced === plain ? plain : `${plain} ${spaced}`;
  return ` ${both.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')}`;
}

/** What to look for in searchable text. Words such as "the" count only when there is no other. */
function queryTerms(query: string): string[] {
  const plain = withoutAccents(query);
  const stems = [...extractSearchTerms(plain), ...(plain.match(/\b\d\d?\b/g) ?? [])];
  const terms = new Set(stems.length > 0 ? stems : splitWords(plain));
  return [...terms].map((term) => (UNSPACED.test(term) ? term : ` ${term}`));
}

/**
 * The decisions that hold the query or any of its words, best first. Rare words count for more, and
 * equals keep their order. An empty query gives them all.
 */
export function searchDecisions<Decision extends EarlierDecision>(
  decisions: readonly Decision[],
  query: string,
): Decision[] {
  const phrase = normaliseText(query);
  if (phrase === '') return [...decisions];
  const terms = queryTerms(query);
  const rows = decisions.map((decision) => ({
    decision,
    text: searchable(`${decision.id ?? ''} ${decision.text}`),
    title: searchable(decision.title),
    score: 0,
  }));
  for (const term of terms) {
    const holders = rows.filter(({ text, title }) => text.includes(term) || title.includes(term));
    const rarity = Math.log(1 + rows.length / holders.length);
    for (const row of holders) row.score += rarity * (row.text.includes(term) ? 1 : TITLE_WEIGHT);
  }
  for (const row of rows) {
    if (!normaliseText(row.decision.text).includes(phrase)) continue;
    // A query of only symbols has no terms.
    row.score = terms.length === 0 ? 1 : row.score * 2;
  }
  return rows
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ decision }) => decision);
}
