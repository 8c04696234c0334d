import { normaliseText, oneLine } from '../../common/text-helpers';
import type { Answer } from '../question-schema';
import phrases from './intent-phrases.json';

export type AnswerIntent = 'stop' | 'finish' | 'delegate' | 'defer';

const PADDING = new RegExp(`(?<=^| )(?:${phrases.padding.map(fold).join('|')})(?= |$)`, 'gu');

/** Without punctuation, and without the accents that people leave out when they type fast. */
function fold(text: string): string {
  return normaliseText(text)
    .normalize('NFD')
    .replace(/(?<=[a-zа-я])\p{M}+|['`´]/gu, '')
    .normalize()
    .replaceAll('ß', 'ss')
    .replace(/[\p{P}\p{S}]+/gu, ' ');
}

function normalisePhrase(text: string): string {
  return oneLine(fold(text).replace(PADDING, ''));
}

/** Spaces are left out of the keys, since Korean and Japanese are typed with and without them. */
function phraseKey(text: string): string {
  return normalisePhrase(text).replaceAll(' ', '');
}

const INTENTS = new Map(
  (['stop', 'finish', 'delegate', 'defer'] as const).flatMap((intent) =>
    Object.values(phrases.intents[intent])
      .flat()
      .map((phrase): [string, AnswerIntent] => [phraseKey(phrase), intent]),
  ),
);

/** No run of the phrases is longer, so a longer text need not be looked at. */
const MAX_INTENT_LENGTH = 120;

/**
 * What a text asks for when it says nothing else. "Cancel an order" is just an answer. In "I don't
 * know, you decide", the last part counts. A model recognises other wordings of the last two intents.
 */
export function detectIntent(text: string): AnswerIntent | undefined {
  if (text.length > MAX_INTENT_LENGTH) return undefined;
  const key = phraseKey(text);
  const whole = INTENTS.get(key);
  if (whole) return whole;
  for (let cut = 1; cut < key.length; cut++) {
    const last = INTENTS.get(key.slice(cut));
    const isUndecided = ['defer', 'delegate'].includes(INTENTS.get(key.slice(0, cut)) ?? '');
    if (isUndecided && (last === 'delegate' || last === 'defer')) return last;
  }
  return undefined;
}

/** Text beside a pick adds to the pick, and asks for nothing. */
export function detectAnswerIntent({ options, text }: Answer): AnswerIntent | undefined {
  return options.length === 0 ? detectIntent(text) : undefined;
}

/** "Not sure, ask Bob" says no more than its first part does. */
export function startsByDeferring(text: string): boolean {
  return detectIntent(text.split(/[,;:.—，、。]| - /, 1)[0] ?? '') === 'defer';
}

function splitSentences(text: string): string[] {
  return normaliseText(text).split(/(?<=[.!?؟]) |(?<=[。?])(?=\P{ASCII})/u);
}

function isQuestion(sentence: string): boolean {
  return /^¿|[?؟]\W*(?<!["')\]`])$/.test(sentence) || QUESTION_OPENING.test(sentence);
}

/** Whether a text begins by asking something. */
export function startsWithQuestion(text: string): boolean {
  return isQuestion(splitSentences(text)[0] ?? '');
}

/** Whether a text plainly asks and says nothing. "Maybe 60?" is an answer, given with doubt. */
export function asksOnly(text: string): boolean {
  return splitSentences(text).every(
    (sentence) => isQuestion(sentence) && QUESTION_WORD.test(sentence),
  );
}

const QUESTION_WORD = new RegExp(
  `^¿|^(?:(?:and|but|so|wait,?) )?(?:${phrases.questionWords.spaced.join('|')})(?!\\p{L})(?! about| not| if)|${phrases.questionWords.unspaced.join('|')}`,
  'u',
);

/** People leave out the question mark. "What the user typed is kept" is no question. */
const QUESTION_OPENING =
  /^(?:(?:what|which|why|how|where|who) (?:do|does|did|is|are|would|should|can|could)|what's|(?:can|could) you|was (?:macht|tut|empfiehlst)|wie (?:funktioniert|macht)|warum|wieso|qu[eé] (?:hace|fait|recomiendas)|pourquoi|o que faz|cosa fa|что делает|почему) [^.]*$/;

const REFUSAL =
  /^(no|nope|neither|none( of (them|those))?|(no )?nothing( else| more)?|thats all|없어요|없습니다)$/;

/** Whether a text turns down all that was offered, and says nothing else. */
export function isRefusal(text: string): boolean {
  return REFUSAL.test(normalisePhrase(text));
}
