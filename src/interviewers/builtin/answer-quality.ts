import type { Question } from '../../interview/question-schema';
import { normaliseText } from '../../common/text-helpers';
import { PATTERNS, WORD_LISTS } from './catalogue/load-phrases';
import { lowerCaseWords } from './text-matching';

/** What a typed answer is worth. */
export type AnswerQuality = 'junk' | 'vague' | 'real';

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

export function isNo(text: string): boolean {
  return PATTERNS.no.test(normaliseText(text));
}

function meaningful(text: string): string[] {
  return lowerCaseWords(text).filter((word) => !STOP_WORDS.has(word));
}

function labelNamed(text: string, labels: string[]): string | undefined {
  const exact = labels.find(
    (label) => lowerCaseWords(label).join(' ') === lowerCaseWords(text).join(' '),
  );
  if (exact) return exact;
  const words = meaningful(text);
  if (words.length === 0) return undefined;
  if (isNo(text)) return labels.find((label) => /^(no,|no$|none\b|nothing$)/i.test(label));
  const fitting = labels.filter((label) => {
    const own = meaningful(label);
    // "downtime" does not mean "No downtime".
    const denies = own.some(
      (word) => /^(no|not|never|without)$/.test(word) && !words.includes(word),
    );
    return !denies && words.every((word) => own.includes(word));
  });
  return fitting.length === 1 && !words.every((word) => VAGUE.has(word)) ? fitting[0] : undefined;
}

/** The options that a typed answer names, when it says nothing else. */
export function optionsNamed(text: string, question: Question): string[] {
  const labels = question.options.map(({ label }) => label);
  if (lowerCaseWords(text).length === 0) return [];
  const whole = labelNamed(text, labels);
  if (whole) return [whole];
  if (!question.multiple) return [];
  const parts = text.split(/[,;+&]| and /).filter((part) => part.trim() !== '');
  const each = parts.flatMap((part) => labelNamed(part, labels) ?? []);
  return each.length === parts.length ? [...new Set(each)] : [];
}

function echoes(words: string[], question: Question): boolean {
  const asked = meaningful(question.text);
  const [firstSentence = ''] = question.text.split(/(?<=[?.])\s/);
  const enough = Math.max(2, meaningful(firstSentence).length * 0.8);
  return words.length >= enough && words.every((word) => asked.includes(word));
}

export function rateAnswer(text: string, question: Question): AnswerQuality {
  if (
    isNo(text) ||
    PATTERNS.oneLetterName.test(text.trim()) ||
    optionsNamed(text, question).length > 0
  )
    return 'real';
  const words = meaningful(normaliseText(text));
  if (echoes(words, question)) return 'junk';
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
