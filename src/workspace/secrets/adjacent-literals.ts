import { ASSIGNMENTS, lineValue } from './assigned-values';
import { bareWord, isSentenceWord } from './bare-values';
import { expressionLiterals, judgeString } from './expression-literals';
import { doubting, type Claim } from './judge-literal';
import { nameWords } from './secret-names';
import { quotedInSentence } from './sentence-literals';
import { isJoined, nesting, startsLine, symbolAt, wordSet } from './tokenise';
import type { Source, Span } from './tokenise';

const COMPARES = /cmp|equal|compare|check|verify|match/i;
const MAX_LIST_TOKENS = 30;

/** Words after which `NAME value` sets the name. */
const DECLARES = wordSet('ENV ARG define set setenv setx SET');

function isFlag(source: Source, name: number): boolean {
  const token = source.tokens[name];
  if (token?.kind === 'string') return token.text.startsWith('-');
  return /^--?$/.test(symbolAt(source, name - 1)) && isJoined(source, name);
}

function isInCall(source: Source, at: number): boolean {
  let depth = 0;
  for (let index = at - 1; index > at - MAX_LIST_TOKENS; index--) {
    depth += nesting(symbolAt(source, index));
    if (depth > 0) return symbolAt(source, index) === '(' && isJoined(source, index);
  }
  return false;
}

/** `('NAME', 'value')`, `['--token', 'value']` and `strcmp(password, "value")`. */
export function nextArgument(source: Source, name: number, claim: Claim): Span[] {
  const value = source.tokens[name + 2];
  if (value?.kind !== 'string' || ASSIGNMENTS.has(symbolAt(source, name + 3))) return [];
  if (isFlag(source, name)) return /^-| /.test(value.text) ? [] : judgeString(value, claim);
  const before = symbolAt(source, name - 1);
  const isPair =
    source.tokens[name]?.kind === 'string'
      ? /^[({]$/.test(before) || isInCall(source, name)
      : before === ':' || (before === '(' && COMPARES.test(symbolAt(source, name - 2)));
  const isSetting = /^[A-Z\d]+_[A-Z_\d]+$/.test(claim.name) && !/^[A-Z_\d]+$/.test(value.text);
  return judgeString(value, isPair || isSetting ? claim : doubting(claim));
}

/** The name's own value in `user, password = 'ann', 'abc'`. Undefined for any other statement. */
export function partnerInTuple(source: Source, name: number, claim: Claim): Span[] | undefined {
  let [first, last] = [name, name];
  while (symbolAt(source, first - 1) === ',' && first > name - MAX_LIST_TOKENS) first -= 2;
  while (symbolAt(source, last + 1) === ',' && last < name + MAX_LIST_TOKENS) last += 2;
  const isStatement = startsLine(source, first) || symbolAt(source, first - 1) === 'var';
  const isOneLine = source.tokens[first]?.line === source.tokens[last]?.line;
  if (first === last || !isStatement || !isOneLine) return undefined;
  if (!/^:?=$/.test(symbolAt(source, last + 1)) || symbolAt(source, last + 3) !== ',')
    return undefined;
  return expressionLiterals(source, last + 2 + name - first, claim);
}

/** `requirepass abc` and `config set api_token abc`: the value is the last word of a directive. */
function endsDirective(source: Source, name: number, claim: Claim): boolean {
  const start = source.tokens[name + 1]?.start ?? 0;
  const isLast = /^\S+ *(?:[\r\n]|$)/.test(source.text.slice(start, start + 300));
  const isSetting = nameWords(claim.name).length > 1 && symbolAt(source, name - 1) !== '$';
  const isKey = isSetting || (source.dialect === 'data' && startsLine(source, name));
  return source.dialect !== 'text' && isLast && isKey;
}

/** In prose, a flag is often only named, as in "pass --password today, or be asked". */
function continuesSentence({ dialect, text, tokens }: Source, at: number): boolean {
  const start = tokens[at]?.start ?? 0;
  const line =
    text
      .slice(Math.max(0, start - 200), start)
      .split('\n')
      .at(-1) ?? '';
  const hasSentenceBefore = line
    .split(' ')
    .some((word) => isSentenceWord(word.toLowerCase()) || /^[A-Z][a-z]+:?$/.test(word));
  return (
    dialect === 'text' &&
    hasSentenceBefore &&
    /^[a-z]+(?:[,.;?]| [a-z])/.test(text.slice(start, start + 60))
  );
}

/** `--token abc`, `ENV TOKEN abc` and `PASSWORD 'abc'`. */
export function nextWord(source: Source, name: number, claim: Claim): Span[] {
  const at = name + 1;
  const value = source.tokens[at];
  if (!value) return [];
  if (startsLine(source, at)) {
    const isNextItem =
      isFlag(source, name) && value.text === '-' && !/^-/.test(symbolAt(source, at + 1));
    return isNextItem ? lineValue(source, at + 1, claim) : [];
  }
  if (source.tokens[name]?.kind === 'string') return [];
  if (value.kind === 'string') return quotedInSentence(source, name, at, claim);
  if (source.dialect === 'code' || isJoined(source, at) || /^[-<>|&\\(]/.test(value.text))
    return [];
  const isDeclared = DECLARES.has(symbolAt(source, name - 1)) && startsLine(source, name - 1);
  if (isDeclared && /^[A-Z_\d]+$/.test(claim.name)) {
    return source.dialect === 'text' ? bareWord(source, at, claim) : lineValue(source, at, claim);
  }
  const isPlaceholder =
    isSentenceWord(value.text) || continuesSentence(source, at) || /^[A-Z_]+$/.test(value.text);
  const isSet = !isPlaceholder && (isFlag(source, name) || endsDirective(source, name, claim));
  if (!isSet && /^\d+$/.test(value.text)) return [];
  return bareWord(source, at, isSet ? claim : doubting(claim));
}
