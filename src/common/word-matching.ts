import { normaliseText } from './text-helpers';

/** Words that a line can lose and still require the same. "Not", "only" and "or" are not among them. */
const FILLERS = new Set(
  'a an the is are be it its this that of to in on at by for with via as will shall must'.split(
    ' ',
  ),
);

/** The words that carry a text's meaning, in order, with any plural or third-person "s" taken off. */
export function meaningWords(text: string): string[] {
  const words = normaliseText(text).match(/[\p{L}\p{N}]+|[<>≤≥=%]/gu) ?? [];
  return words
    .filter((word) => !FILLERS.has(word))
    .map((word) => word.replace(/(?<=\p{L}{3})s$/u, ''));
}

/** Each index at which `run` stands in `words`, unbroken. */
export function findRuns(words: readonly string[], run: readonly string[]): number[] {
  return [...words.keys()].filter((at) => run.every((word, index) => words[at + index] === word));
}

/** From 0 for texts that share no meaning word to 1 for texts that share all. */
export function wordLikeness(a: string, b: string): number {
  const [first, second] = [new Set(meaningWords(a)), new Set(meaningWords(b))];
  const shared = [...first].filter((word) => second.has(word)).length;
  return (2 * shared) / (first.size + second.size || 1);
}

/** Two lines that are at least this alike are taken for versions of one line. */
export const MIN_LIKENESS = 0.5;

/** Pairs things one to one, the best score first. A score of zero makes no pair. */
export function pairBest<A, B>(
  firsts: readonly A[],
  seconds: readonly B[],
  score: (first: A, second: B) => number,
): Map<A, B> {
  const candidates = firsts
    .flatMap((first) =>
      seconds
        .map((second) => ({ first, second, points: score(first, second) }))
        .filter(({ points }) => points > 0),
    )
    .sort((a, b) => b.points - a.points);
  const [pairs, free] = [new Map<A, B>(), new Set(seconds)];
  for (const { first, second } of candidates) {
    if (!pairs.has(first) && free.delete(second)) pairs.set(first, second);
  }
  return pairs;
}

/** Pairs each old text with the new one that rewords it, if there is one. */
export function pairRewordings(
  before: readonly string[],
  after: readonly string[],
): Map<string, string> {
  return pairBest(before, after, (old, fresh) => {
    const likeness = wordLikeness(old, fresh);
    return likeness >= MIN_LIKENESS ? likeness : 0;
  });
}
