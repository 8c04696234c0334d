import { createHash } from 'node:crypto';
import { OMC_PATHS } from '../common/omc-paths';
import { ProblemError } from '../common/problem-error';

const MAX_LENGTH = 48;
const HASH_LENGTH = 8;

/** Latin letters that Unicode does not split into a plain letter and an accent. */
const SPELLINGS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ł: 'l',
  ħ: 'h',
  ı: 'i',
};

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, HASH_LENGTH);
}

/** A file name for a title. Where its letters have no ASCII spelling, a hash stands for them. */
export function slugify(title: string): string {
  const spelled = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/\p{L}/gu, (letter) => SPELLINGS[letter] ?? letter);
  const words = spelled.match(/[a-z0-9]+/g) ?? [];
  // oh-my-claudecode gives this prefix to its research specs.
  while (words[0] === 'autoresearch') words.shift();
  const lostLetters = /(?![a-z])\p{L}/u.test(spelled);
  if (words.length > 0 && !lostLetters) return fit(words, MAX_LENGTH);
  const hash = shortHash(title.normalize('NFC').trim());
  return words.length === 0 ? hash : `${fit(words, MAX_LENGTH - HASH_LENGTH - 1)}-${hash}`;
}

/** A name that the user chose, spelled as a title would be. A path is refused. */
export function checkedSlug(name: string): string {
  if (/[\p{L}\p{N}]/u.test(name) && !/[\\/]/.test(name)) return slugify(name.replace(/\.md$/i, ''));
  throw new ProblemError(
    'invalid-input',
    `"${name}" cannot name a spec.`,
    'Give a few words and no path, such as rate-limits.',
  );
}

/** The names to try for a spec, without end. */
export function* specPathCandidates(title: string, researchSlug?: string): Iterable<string> {
  const slug = researchSlug === undefined ? slugify(title) : `autoresearch-${researchSlug}`;
  yield OMC_PATHS.spec(slug);
  for (let number = 2; ; number++) yield OMC_PATHS.spec(`${slug}-${number}`);
}

/** Cuts between words, unless the first is itself too long. */
function fit(words: string[], length: number): string {
  const whole = words.join('-');
  if (whole.length <= length) return whole;
  const end = whole.lastIndexOf('-', length);
  return whole.slice(0, end > 0 ? end : length);
}
