import { FIELD_WORDS } from './words/fields';
import { WORK_WORDS } from './words/work';

const PATTERNS = [...WORK_WORDS, ...FIELD_WORDS].map(([english, spaced, unspaced]) => ({
  english,
  pattern: new RegExp(`(?<!\\p{L})(?:${spaced})(?!\\p{L})${unspaced ? `|${unspaced}` : ''}`, 'giu'),
}));

/** The text with the cue words of other languages put into English. For recognising, never for showing. */
export function glossed(text: string): string {
  return PATTERNS.reduce(
    (so, { english, pattern }) => so.replace(pattern, ` ${english} `),
    text,
  ).replace(/ {2,}/g, ' ');
}
