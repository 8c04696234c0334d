import { escapeRegExp } from './syntax-rules';
import { splitSpecLink } from './spec-link';

/** A tag in a comment line. From `start` to `end` are the tag, its owner and its punctuation. */
export interface TagMatch {
  tag: string;
  start: number;
  end: number;
}

const QUOTED = /`[^`]*`|"[^"]*"/.source;
const NOT_AFTER_WORD = String.raw`(?<![^\s(\[/]|\w[(\[]|/\S{0,200}\w/)`;
/** Keeps out TODOS, TODO_LIST, TODO.md, TODO's, XXX-XXXX and Todo::new. */
const ENDS_WORD = String.raw`(?![\p{L}\p{N}_$]|[-./'’][\p{L}]|::|\(\)(?!:)|\s?=)`;
const OWNER = String.raw`\([^()]{0,100}\)|\[[^\[\]]{0,100}\]| [(\[][^()\[\]]{0,60}[)\]](?=:)| @[\w-]{1,40}(?=:)`;
const PUNCTUATION = String.raw`[\])]?(?: ?[:：]|\s{1,9}[-–—]{1,2}(?=\s)|[!.,-]{1,9}(?=\s|$))?`;

const BULLET = /^[-+>#/([ ]*$/;
const SENTENCE_OR_MARK = /(?:[.!?;]|\/\/|\/\*|#| --?) +[([]?$|\s\/\/$| \($/;
const ARTICLE = /\b(?:an?|the|each|every|this|with|like) $/i;
const LOOK_BACK = 12;

/**
 * A tag word counts by how much sets it apart from prose. In the case it was set in, it may open a
 * line or a sentence, or stand anywhere with a colon. In another case it must open the line and
 * have a colon, a dash or nothing after it. With `@`, it always counts.
 */
function isTag(match: RegExpExecArray, tag: string): boolean {
  const { at, word, owner, punctuation = '' } = match.groups ?? {};
  const before = match.input.slice(Math.max(0, match.index - LOOK_BACK), match.index);
  const opensLine = match.index < LOOK_BACK && BULLET.test(before);
  const hasColon = /[:：]/.test(punctuation);
  if (before.endsWith('/') && !opensLine && !before.endsWith('//')) return hasColon && word === tag;
  if (at) return opensLine || !ARTICLE.test(before);
  if (word !== tag) {
    const isAlone = opensLine && splitSpecLink(match.input).text === word?.toLowerCase();
    return opensLine && (hasColon || /\s[-–—]/.test(punctuation) || isAlone);
  }
  if (opensLine || SENTENCE_OR_MARK.test(before)) return true;
  return (hasColon || owner !== undefined) && !ARTICLE.test(before);
}

/** Returns a function that finds the tags in a comment line. Blank tags are left out. */
export function createTagFinder(tags: readonly string[]): (line: string) => TagMatch[] {
  const names = tags.map((tag) => tag.trim().replace(/^@|:$/g, '')).filter(Boolean);
  if (names.length === 0) return () => [];
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  const words = names.map(escapeRegExp).join('|');
  const mention = new RegExp(words, 'i');
  const pattern = new RegExp(
    String.raw`${QUOTED}|${NOT_AFTER_WORD}(?<at>[@\\])?(?<word>${words})${ENDS_WORD}` +
      `(?<owner>${OWNER})?(?<punctuation>${PUNCTUATION})`,
    'giu',
  );
  return (line) => {
    const marks: TagMatch[] = [];
    if (!mention.test(line)) return marks;
    for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
      const tag = byLowerCase.get(match.groups?.word?.toLowerCase() ?? '');
      if (tag && isTag(match, tag)) marks.push({ tag, start: match.index, end: pattern.lastIndex });
    }
    return marks;
  };
}
