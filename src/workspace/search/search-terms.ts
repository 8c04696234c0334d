const MAX_TERMS = 20;
const MAX_TERM_LENGTH = 40;
const MAX_TEXT_LENGTH = 8000;

/** Grammar, and the words with which any change is asked for. */
const STOP_WORDS = new Set(
  `a about add added adding adds after all allow also an and any are as at be because been before
  being better both bug build but by can change chore could create did do does doesn don each etc
  feat feature fix fixed fixes fixing for from had has have how if implement improve in instead
  into is isn it its just let like ll make may me more most much must my need needs new no not now
  of on one only or other our out please refactor same she should so some such support than that
  the their them then there these they this those to too up us use used uses using ve very via want
  was way we were what when where which while who why will with without would you your`.split(
    /\s+/,
  ),
);

const PART = /\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?\p{Ll}+\d*|\d+|[\p{Lo}\p{Lm}\p{M}]+/gu;
const UNSPACED = /\p{Lo}/u;
const SUFFIX = /(?:ations?|ions?|ments?|ing|ies|ied|ers?|ors?|ed|es|ly|(?<![su])s|e|y)$/;

/** The start that a word's forms share: "limiting" and "limits" both give "limit". */
function stemWord(word: string): string {
  const stem = word.replace(SUFFIX, '').replace(/(?<=...)([bgmnpt])\1$/, '$1');
  if (stem.length >= 4) return stem;
  return word.length >= 4 ? word.replace(/(?<![su])s$/, '') : word;
}

/** Words and the parts of identifiers, in lower case. */
export function splitWords(text: string): string[] {
  return (text.match(PART) ?? []).flatMap((part) => {
    if (!UNSPACED.test(part)) return part.toLowerCase();
    return Array.from(new Intl.Segmenter(undefined, { granularity: 'word' }).segment(part)).map(
      ({ segment }) => segment,
    );
  });
}

/** The stems worth searching for, in the text's order. A long text gives its most repeated. */
export function extractSearchTerms(text: string): string[] {
  const counts = new Map<string, number>();
  for (const word of splitWords(text.slice(0, MAX_TEXT_LENGTH).replace(/#\d+/g, ''))) {
    if (word.length < 2 || word.length > MAX_TERM_LENGTH) continue;
    if (STOP_WORDS.has(word) || /^\d\d$/.test(word)) continue;
    const stem = stemWord(word);
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_TERMS);
  return [...counts.keys()].filter((stem) => commonest.some(([kept]) => kept === stem));
}

/** Matches any of the texts in any case, the longest first. With none it matches nothing. */
export function anyTextPattern(texts: string[]): RegExp {
  const escaped = texts
    .toSorted((a, b) => b.length - a.length)
    .map((text) => text.replace(/[.*+?^${}()|[\]\\]/g, String.raw`\$&`));
  return new RegExp(escaped.join('|') || '(?!)', 'gi');
}

const isLower = (letter: string): boolean => letter >= 'a' && letter <= 'z';
const isUpper = (letter: string): boolean => letter >= 'A' && letter <= 'Z';

/** "rate" starts a word in `rateLimit`, `maxRate` and `HTTPRate`, but not in "generate". */
function startsWord(text: string, at: number): boolean {
  const before = text.charAt(at - 1);
  if (isLower(before)) return !isLower(text.charAt(at));
  if (!isUpper(before) || !/[a-z]/i.test(text.charAt(at))) return true;
  return isUpper(text.charAt(at)) && isLower(text.charAt(at + 1));
}

/** A short term must be a whole word, or "log" would find "login" and "logic". */
function endsWord(text: string, at: number): boolean {
  return !isLower(text.charAt(text.charAt(at) === 's' ? at + 1 : at));
}

/** Finds an idea's terms in text, at the starts of words and of the parts of identifiers. */
export class TermMatcher {
  private readonly pattern: RegExp;

  constructor(readonly stems: string[]) {
    this.pattern = anyTextPattern(stems);
  }

  /** The index in `stems` of each occurrence, in order. */
  in(text: string): number[] {
    const found: number[] = [];
    this.pattern.lastIndex = 0;
    for (let match = this.pattern.exec(text); match; match = this.pattern.exec(text)) {
      const term = this.stems.indexOf(match[0].toLowerCase());
      if (term === -1 || !startsWord(text, match.index)) continue;
      if (match[0].length > 3 || endsWord(text, this.pattern.lastIndex)) found.push(term);
    }
    return found;
  }
}
