import { normaliseText } from '../../common/text-helpers';
import {
  detectIntent,
  startsByDeferring,
  startsWithQuestion,
} from '../../interview/ledger/answer-intents';
import type { Question } from '../../interview/question-schema';
import { PATTERNS, WORD_LISTS } from './catalogue/load-phrases';
import { lowerCaseWords } from './text-matching';

/** What a typed answer is worth. */
export type AnswerQuality = 'junk' | 'question' | 'unsure' | 'vague' | 'real';

const STOP_WORDS = new Set(WORD_LISTS.stopWords);
const FILLER = new Set(WORD_LISTS.filler);
const VAGUE = new Set(WORD_LISTS.vague);

function isMash(word: string): boolean {
  if (/^[ㄱ-ㅣ\u1100-\u11FF]+$/.test(word) || /^(\p{L}{1,3})\1{2,}\p{L}?$/u.test(word)) return true;
  if (!/^[a-z]{3,}\d*$/.test(word) || PATTERNS.vowellessName.test(word)) return false;
  if (PATTERNS.keyboardMash.test(word)) return true;
  if (word.length >= 4 && WORD_LISTS.keyboardRows.some((row) => row.includes(word))) return true;
  return word.length >= 5 && (!/[aeiouy]/.test(word) || /[^aeiouy\d]{7}|q[^ul\d]/.test(word));
}

export function isYesOrNo(text: string): boolean {
  return PATTERNS.yesOrNo.test(normaliseText(text));
}

function meaningful(text: string): string[] {
  return lowerCaseWords(text).filter((word) => !STOP_WORDS.has(word));
}

function echoes(words: string[], question: Question): boolean {
  const asked = meaningful(question.text);
  const [firstSentence = ''] = question.text.split(/(?<=[?.])\s/);
  const enough = Math.max(2, meaningful(firstSentence).length * 0.8);
  return words.length >= enough && words.every((word) => asked.includes(word));
}

export function rateAnswer(text: string, question: Question): AnswerQuality {
  if (isYesOrNo(text)) return PATTERNS.yesNoQuestion.test(question.text) ? 'real' : 'junk';
  if (PATTERNS.oneLetterName.test(text.trim())) return 'real';
  if (detectIntent(text)) return 'junk';
  if (startsByDeferring(text)) return 'unsure';

  const words = meaningful(normaliseText(text));
  if (echoes(words, question)) return 'junk';
  if (/\p{L}/u.test(text) && startsWithQuestion(text)) return 'question';
  const mashed = words.filter(isMash);
  const left = words.filter((word) => !FILLER.has(word) && !isMash(word) && !/^[a-z]$/.test(word));
  if (left.length === 0 || mashed.length >= left.length) return 'junk';
  if (words.length > 2 && new Set(words).size === 1) return 'junk';
  return left.every((word) => VAGUE.has(word)) ? 'vague' : 'real';
}

/** An example has two halves, so one word is never enough. Some scripts leave out the spaces. */
export function isWholeExample(text: string): boolean {
  if (/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u.test(text))
    return text.length >= 6;
  const specific = meaningful(text).filter((word) => !VAGUE.has(word) && !FILLER.has(word));
  return specific.length >= 3 || /\S\s*(->|→|=>|=|\breturns\b|\bgives\b)\s*\S/.test(text);
}

export const CANNOT_ANSWER = 'That is a question, and only a model could answer it.';
