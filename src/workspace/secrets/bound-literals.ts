import { nextArgument, nextWord, partnerInTuple } from './adjacent-literals';
import { ASSIGNMENTS, assignedLiterals } from './assigned-values';
import { elementText } from './element-text';
import { COMPARISONS, expressionLiterals, judgeString } from './expression-literals';
import { judgeLiteral, type Claim } from './judge-literal';
import { sentenceLiterals } from './sentence-literals';
import { isJoined, nesting, startsLine, symbolAt, wordSet } from './tokenise';
import type { Source, Span } from './tokenise';

const DEFAULTS = wordSet('|| ?? ?:');
const WORD_OPERATORS = wordSet('or DEFAULT default by in IN');
const KEYWORDS = wordSet('and is if from then else as for not FROM WHERE AND OR SET instanceof');
const CONTINUES_LINE = wordSet('|| ?? ?: . =');
const MAX_TOKENS_TO_OPERATOR = 20;

/** Methods that give what they are called on a value, or compare it with one. */
const TAKES_VALUE =
  /^(?:equals|is_?equal|to_?(?:be|equal)$|(?:unwrap_|get)?or|default|fill|type|send_?keys|set)/i;

/** The token after the bracket that opens at `at`, or Infinity unless it closes soon. */
function afterBracket(source: Source, at: number): number {
  let depth = 0;
  for (let index = at; index < at + MAX_TOKENS_TO_OPERATOR; index++) {
    depth += nesting(symbolAt(source, index));
    if (depth === 0) return index + 1;
  }
  return Infinity;
}

const isMethodAt = (source: Source, at: number): boolean =>
  /^[.|]$/.test(symbolAt(source, at)) && symbolAt(source, at + 2) === '(';

/** What the operator at token `at` gives the name. Undefined when it is no such operator. */
function operandOf(source: Source, at: number, claim: Claim): Span[] | undefined {
  const [symbol, next] = [symbolAt(source, at), symbolAt(source, at + 1)];
  const isLambda = symbol === '=>' && source.tokens[at - 1]?.kind !== 'string' && next !== '';
  if (isLambda) return [];
  if (ASSIGNMENTS.has(symbol)) return assignedLiterals(source, at, claim);
  // In prose, "or" and "in" are no operators, and "==" at the end of a line ends Base64.
  const isProse = source.dialect === 'text' && symbolAt(source, at - 1) !== ')';
  const isOperator =
    DEFAULTS.has(symbol) ||
    (WORD_OPERATORS.has(symbol) && !isProse) ||
    (COMPARISONS.has(symbol) && !(isProse && startsLine(source, at + 1)));
  if (isOperator) return expressionLiterals(source, at + 1, claim);
  if (isMethodAt(source, at) && TAKES_VALUE.test(next)) {
    return expressionLiterals(source, at + 2, claim);
  }
  const isInitialiser = next === '' && symbolAt(source, at + 2) === '}';
  const isBody = symbol === '{' && (next === 'return' || isInitialiser);
  return isBody ? expressionLiterals(source, at, claim) : undefined;
}

/** Goes past brackets, a type and the like, to the operator that gives the name its value. */
function afterOperator(source: Source, name: number, claim: Claim): Span[] | undefined {
  let typeWords = source.dialect === 'code' ? 2 : 0;
  for (let at = name + 1; at < name + MAX_TOKENS_TO_OPERATOR;) {
    const symbol = symbolAt(source, at);
    if (startsLine(source, at) && !CONTINUES_LINE.has(symbol)) break;
    const spans = operandOf(source, at, claim);
    if (spans) return spans;
    if (isMethodAt(source, at)) at += 2;
    else if (nesting(symbol) > 0) at = afterBracket(source, at);
    else if (nesting(symbol) < 0 || /^[?!*]$/.test(symbol)) at++;
    else if (source.tokens[at]?.kind === 'word' && !KEYWORDS.has(symbol) && typeWords-- > 0) at++;
    else break;
  }
  return undefined;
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

/** The default in `${NAME:-abc}`, from the token `$`. */
function expansionDefault({ text, tokens }: Source, at: number, claim: Claim): Span[] {
  const start = tokens[at]?.start ?? 0;
  return judgeLiteral(/^[^}\n]*\}/.exec(text.slice(start, start + 500))?.[0] ?? '', start, claim);
}

function literalsAfter(source: Source, name: number, claim: Claim): Span[] {
  const near = (offset: number): string => symbolAt(source, name + offset);
  const isTag = near(-1) === '<' || (near(-1) === ':' && near(-3) === '<');
  if (isTag) return elementText(source, name, claim);
  const partner = partnerInTuple(source, name, claim);
  if (partner || near(1) === ',') return partner ?? nextArgument(source, name, claim);
  if (near(-2) + near(-1) === '${' && /^:=?$/.test(near(1))) {
    return expansionDefault(source, name - 2, claim);
  }
  const isCall = near(1) === '(' && isJoined(source, name + 1);
  const inCall = isCall ? expressionLiterals(source, name + 1, claim) : [];
  const assigned = afterOperator(source, name, claim);
  if (assigned || isCall) return [...inCall, ...(assigned ?? [])];
  const inSentence = sentenceLiterals(source, name, claim);
  return inSentence.length > 0 ? inSentence : nextWord(source, name, claim);
}

/** The literals that an operator, a call or a sentence ties to the name at token `name`. */
export function boundLiterals(source: Source, name: number, claim: Claim): Span[] {
  return [...literalBefore(source, name, claim), ...literalsAfter(source, name, claim)];
}
