import type { Question } from '../../interview/question';
import { normalise } from '../../interview/words';
import { wordsIn } from './statements';

/** What a typed answer is worth. */
export type Verdict = 'junk' | 'vague' | 'real';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const GLUE = setOf(`a an the it its it's is are be should would must to of and or i we me my please
  just very really so that this with for in on as do make use want like go let's one option`);
const FILLER =
  setOf(`yes yeah yep yup y ok okay k sure fine right correct agreed hmm hm um uh eh meh
  lol haha idk dunno whatever blah bla foo bar baz test testing lorem ipsum dolor sit amet stuff
  thing things something anything answer next thanks hello hi sounds tbd todo x xx abc xyz know
  don't dont not idea clue 네 예 응 글쎄 몰라 몰라요 아무거나 はい 好的 sí oui ja`);
const VAGUE =
  setOf(`fast quick quickly good great nice well better best usual normal standard simple
  easy clean modern pretty beautiful intuitive friendly user robust secure scalable reliable
  efficient proper properly correctly gracefully appropriate appropriately reasonable sensible work
  works working handle handled look looks enough lot lots many some few big small depends etc way
  possible expected typical practice practices professional performant everything all kind sort
  빠르게 적당히 잘 좋게 예쁘게 대충`);

const NO =
  /^(no|nope|none|nothing|never|neither|nobody|n\/a|no need|not needed|아니요?|아니오|없음|없어요|없습니다|いいえ|non|nein)[.!]*$/;
const ONE_LETTER_NAME = /^([CR]|[cf]#|c\+\+)$/i;
const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const VOWELLESS_NAMES = /^(https?|html|xlsx|smtps?|pbkdf|mssql|pgsql|rhythms?)$/;

function isMash(word: string): boolean {
  if (/^[ㄱ-ㅣ\u1100-\u11FF]+$/.test(word) || /^(\p{L}{1,3})\1{2,}\p{L}?$/u.test(word)) return true;
  if (!/^[a-z]{3,}\d*$/.test(word) || VOWELLESS_NAMES.test(word)) return false;
  if (/asdf|sdfg|dfgh|fghj|hjkl|qwer|zxc|xcvb|uiop|lkj|sdf|jkl|[jk][dfh][jk]|^(asd|qwe)/.test(word))
    return true;
  if (word.length >= 4 && KEY_ROWS.some((row) => row.includes(word))) return true;
  return word.length >= 5 && (!/[aeiouy]/.test(word) || /[^aeiouy\d]{7}|q[^ul\d]/.test(word));
}

export function isNo(text: string): boolean {
  return NO.test(normalise(text));
}

function meaningful(text: string): string[] {
  return wordsIn(text).filter((word) => !GLUE.has(word));
}

function labelNamed(text: string, labels: string[]): string | undefined {
  const exact = labels.find((label) => wordsIn(label).join(' ') === wordsIn(text).join(' '));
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
  if (wordsIn(text).length === 0) return [];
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

export function verdictOn(text: string, question: Question): Verdict {
  if (isNo(text) || ONE_LETTER_NAME.test(text.trim()) || optionsNamed(text, question).length > 0)
    return 'real';
  const words = meaningful(normalise(text));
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
