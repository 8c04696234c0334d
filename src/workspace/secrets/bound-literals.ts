import { bareValue, bareWord, indentedBlock, isDescription, restOfLine } from './bare-values';
import { COMPARISONS, MAX_REACH, expressionLiterals, judgeString } from './expression-literals';
import { doubting, isCaption, judgeLiteral, type Claim } from './judge-literal';
import { isJoined, nesting, startsLine, symbolAt, wordSet } from './tokenise';
import type { Source, Span } from './tokenise';

export const ASSIGNMENTS = wordSet('= : := => <- ?= += ||= ??=');
const DEFAULTS = wordSet('|| ?? ?: or DEFAULT default by');

/** Methods that give what they are called on a value, or compare it with one. */
const TAKES_VALUE =
  /^(?:equals|is_?equal|to_?(?:be|equal)$|(?:unwrap_|getOr)?or|getOrElse|default|fill|type|send_?keys|set)/i;
const COMPARES = /cmp|equal|compare|check|verify|match/i;

/** Words after which `NAME value` sets the name. */
const DECLARES = wordSet('ENV ARG define set setenv setx SET');
const KEYWORDS = wordSet('and in is if from then else as for not FROM WHERE AND OR SET instanceof');

const LINKING_VERBS = wordSet('is was be to as = : ist lautet est es é è');
const PREPOSITIONS = wordSet('for of on in to will should has is');

/** The value that follows the operator at `operator`, on its line or below it. */
export function assignedLiterals(source: Source, operator: number, claim: Claim): Span[] {
  const { text, tokens, dialect } = source;
  const closesBold = /^\*\*\s/.test(text.slice(tokens[operator]?.end).slice(0, 3));
  const at = operator + (closesBold ? 3 : 1);
  const value = tokens[at];
  if (!value) return [];
  const isBelow = startsLine(source, at);
  if (
    !isBelow &&
    /^(?:!\w{1,20} )?[|>][-+\d]{0,2} *(?:\r|\n)/.test(text.slice(value.start, value.start + 40))
  ) {
    const block = indentedBlock(source, at, tokens[operator - 1]?.column ?? 0);
    return judgeLiteral(text.slice(block.start, block.end), block.start, claim);
  }
  if (isBelow && (dialect !== 'code' || symbolAt(source, operator) === ':')) {
    return valuesBelow(source, at, claim);
  }
  // The closing quote is on a later line, or was cut off.
  if (/^["']$/.test(symbolAt(source, at)) && !isJoined(source, at - 1) === !isJoined(source, at)) {
    return judgeLiteral(restOfLine(text, value.end), value.end, claim);
  }
  const bare = value.kind === 'string' ? [] : bareValue(source, at, claim);
  return bare.length > 0 ? bare : expressionLiterals(source, at, claim);
}

/** A scalar on the next line, or the items of a list. Nested keys speak for themselves. */
function valuesBelow(source: Source, from: number, claim: Claim): Span[] {
  const { text, tokens, dialect } = source;
  const indent = tokens[from - 1]?.indent ?? 0;
  const own = dialect === 'text' ? doubting(claim) : claim;
  const spans: Span[] = [];
  for (const [offset, first] of tokens.slice(from, from + MAX_REACH).entries()) {
    if (!startsLine(source, from + offset)) continue;
    const isItem = symbolAt(source, from + offset) === '-';
    const at = from + offset + (isItem ? 1 : 0);
    const value = tokens[at];
    const isInside =
      first.indent > indent || (first.indent === indent && (isItem || dialect === 'text'));
    if (!value || !isInside || ASSIGNMENTS.has(symbolAt(source, at + 1))) break;
    if (dialect === 'code' && (value.kind !== 'string' || value.textStart - value.start > 2)) break;
    if (value.kind === 'string') spans.push(...judgeString(value, claim));
    else if (dialect === 'text') spans.push(...bareWord(source, at, own));
    else spans.push(...judgeLiteral(restOfLine(text, value.start).trimEnd(), value.start, own));
    if (!isItem && dialect !== 'data') break;
  }
  return spans;
}

/** The text of the element whose opening tag ends with token `at`. */
export function elementText({ text, tokens }: Source, at: number, claim: Claim): Span[] {
  const content = /(\s*(?:<!\[CDATA\[)?)([^<]*?)(?:\]\]>)?(?=<\/)/y;
  const start = (content.lastIndex = tokens[at]?.end ?? 0);
  const isClosed = /^\s*<!\[CDATA\[|^[^<]*<\//.test(text.slice(start, start + 5000));
  const [, opening = '', value = ''] = (isClosed && content.exec(text)) || [];
  return judgeLiteral(value.trimEnd(), start + opening.length, claim);
}

/** The token after the bracket that opens at `at`, if it closes soon. */
function afterBracket(source: Source, at: number): number | undefined {
  let depth = 0;
  for (let index = at; index < at + 12; index++) {
    depth += nesting(symbolAt(source, index));
    if (depth === 0) return index + 1;
  }
  return undefined;
}

/** Goes past brackets, a type and the like, to the operator that gives the name its value. */
function afterOperator(source: Source, name: number, claim: Claim): Span[] | undefined {
  let typeWords = source.dialect === 'code' ? 2 : 0;
  let at: number | undefined = name + 1;
  while (at !== undefined && at < name + 20) {
    const symbol = symbolAt(source, at);
    if (startsLine(source, at) && !/^(?:\|\||\?\?|\?:|\.|=)$/.test(symbol)) return undefined;
    // An arrow function's parameter, unless a literal follows at once.
    if (
      symbol === '=>' &&
      source.tokens[at - 1]?.kind !== 'string' &&
      symbolAt(source, at + 1) !== ''
    )
      return [];
    if (ASSIGNMENTS.has(symbol)) return assignedLiterals(source, at, claim);
    if (COMPARISONS.has(symbol) || DEFAULTS.has(symbol)) {
      const isProse =
        source.dialect === 'text' &&
        /^\w/.test(symbol) &&
        at === name + 1 &&
        !/[_.]/.test(claim.name);
      const isCutOff =
        source.dialect === 'text' && COMPARISONS.has(symbol) && startsLine(source, at + 1);
      return isProse || isCutOff ? undefined : expressionLiterals(source, at + 1, claim);
    }
    const isMethod = /^[.|]$/.test(symbol) && symbolAt(source, at + 2) === '(';
    if (isMethod && TAKES_VALUE.test(symbolAt(source, at + 1))) {
      return expressionLiterals(source, at + 2, claim);
    }
    if (isMethod) at += 2;
    else if (symbol === '{' && symbolAt(source, at + 1) === 'return') {
      return expressionLiterals(source, at, claim);
    } else if (nesting(symbol) > 0) at = afterBracket(source, at);
    else if (nesting(symbol) < 0 || /^[?!*]$/.test(symbol)) at++;
    else if (source.tokens[at]?.kind === 'word' && !KEYWORDS.has(symbol) && typeWords-- > 0) at++;
    else return undefined;
  }
  return undefined;
}

function isFlag(source: Source, name: number): boolean {
  const token = source.tokens[name];
  if (token?.kind === 'string') return token.text.startsWith('-');
  return /^--?$/.test(symbolAt(source, name - 1)) && isJoined(source, name);
}

/** `('NAME', 'value')`, `['--token', 'value']` and `strcmp(password, "value")`. */
function nextArgument(source: Source, name: number, claim: Claim): Span[] {
  const value = source.tokens[name + 2];
  if (value?.kind !== 'string' || ASSIGNMENTS.has(symbolAt(source, name + 3))) return [];
  const before = symbolAt(source, name - 1);
  const isKey = source.tokens[name]?.kind === 'string' ? /^[({]$/.test(before) : before === ':';
  const isCompared = before === '(' && COMPARES.test(symbolAt(source, name - 2));
  const isSetting = /^[A-Z\d]+_[A-Z_\d]+$/.test(claim.name) && !/^[A-Z_\d]+$/.test(value.text);
  const isOption = isFlag(source, name) && !value.text.startsWith('-') && !value.text.includes(' ');
  const isPair = isFlag(source, name) ? isOption : isKey || isCompared || isSetting;
  return judgeString(value, isPair ? claim : doubting(claim));
}

/** `--token abc`, `ENV TOKEN abc`, `PASSWORD 'abc'` and `requirepass abc`. */
function nextWord(source: Source, name: number, claim: Claim): Span[] {
  const { dialect, tokens, text } = source;
  const value = tokens[name + 1];
  if (!value || startsLine(source, name + 1) || tokens[name]?.kind === 'string') return [];
  if (value.kind === 'string') return quotedInSentence(source, name + 1, claim);
  if (dialect === 'code' || isJoined(source, name + 1) || /^[-<>|&\\(]/.test(value.text)) return [];
  const isDeclared = DECLARES.has(symbolAt(source, name - 1)) && startsLine(source, name - 1);
  if (isDeclared && /^[A-Z_\d]+$/.test(claim.name)) {
    return judgeLiteral(restOfLine(text, value.start).trimEnd(), value.start, claim);
  }
  const isSentence =
    /^(?:flag|option|argument|switch|and|or|is|to|for|in|on|that|when|with|so|as)$/.test(
      value.text,
    );
  const isSet = isFlag(source, name)
    ? !isSentence && !/^[A-Z_]+$/.test(value.text)
    : dialect === 'data' &&
      startsLine(source, name) &&
      !/\s/.test(restOfLine(text, value.start).trim());
  if (!isSet && /^\d+$/.test(value.text)) return [];
  return bareWord(source, name + 1, isSet ? claim : doubting(claim));
}

/** In prose, quotes also mark a caption, a term or a piece of code. */
function quotedInSentence(source: Source, at: number, claim: Claim): Span[] {
  const value = source.tokens[at];
  if (!value) return [];
  const isTerm =
    source.text[value.start] === '`' ||
    isDescription(value.text) ||
    (isCaption(value.text) && /^[A-Z]/.test(value.text));
  return judgeString(value, source.dialect === 'text' && isTerm ? doubting(claim) : claim);
}

/** "The password for staging is abc123", and a table's `| password | abc123 |`. */
function laterInSentence(source: Source, name: number, claim: Claim): Span[] {
  const next = symbolAt(source, name + 1);
  const reach = PREPOSITIONS.has(next) ? 6 : 1;
  for (let at = name + 1; at <= name + reach && !startsLine(source, at); at++) {
    const symbol = symbolAt(source, at);
    if (LINKING_VERBS.has(symbol) || /^(?:now|still|just|[|–—-])$/.test(symbol)) {
      const isQuoted = source.tokens[at + 1]?.kind === 'string';
      const own = /^(?:is|was|to|:|=)$/.test(symbol) && at <= name + 5 ? claim : doubting(claim);
      const spans = isQuoted
        ? quotedInSentence(source, at + 1, own)
        : bareWord(source, at + 1, doubting(claim));
      if (spans.length > 0 && !isJoined(source, at + 1)) return spans;
    } else if (source.tokens[at]?.kind !== 'word') break;
  }
  return [];
}

/** `'abc' === password`, `"abc".equals(password)` and `assertEqual("abc", password)`. */
function literalBefore(source: Source, name: number, claim: Claim): Span[] {
  const back = (count: number): string => symbolAt(source, name - count);
  const isOperand =
    COMPARISONS.has(back(1)) || (back(1) === ',' && back(3) === '(' && /equal|cmp/i.test(back(4)));
  const isReceiver = back(1) === '(' && /^equals/i.test(back(2)) && back(3) === '.';
  const value = source.tokens[name - (isReceiver ? 4 : 2)];
  return (isOperand || isReceiver) && value?.kind === 'string' ? judgeString(value, claim) : [];
}

function literalsAfter(source: Source, name: number, claim: Claim): Span[] {
  const next = symbolAt(source, name + 1);
  if (next === '>' && symbolAt(source, name - 1) === '<')
    return elementText(source, name + 1, claim);
  if (next === ',') return nextArgument(source, name, claim);
  if (
    /^:=?$/.test(next) &&
    symbolAt(source, name - 1) === '{' &&
    symbolAt(source, name - 2) === '$'
  ) {
    const start = source.tokens[name - 2]?.start ?? 0;
    const expansion = /^[^}\n]*\}/.exec(source.text.slice(start, start + 500))?.[0] ?? '';
    return judgeLiteral(expansion, start, claim);
  }
  const isCall = next === '(' && isJoined(source, name + 1);
  const inCall = isCall ? expressionLiterals(source, name + 1, claim) : [];
  const assigned = afterOperator(source, name, claim);
  if (assigned || isCall) return [...inCall, ...(assigned ?? [])];
  const inSentence = source.dialect === 'code' ? [] : laterInSentence(source, name, claim);
  return inSentence.length > 0 ? inSentence : nextWord(source, name, claim);
}

/** The literals that an operator, a call or a sentence ties to the name at token `name`. */
export function boundLiterals(source: Source, name: number, claim: Claim): Span[] {
  return [...literalBefore(source, name, claim), ...literalsAfter(source, name, claim)];
}
