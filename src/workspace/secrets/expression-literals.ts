import { claimOnMember, doubting, isCaption, judgeLiteral, type Claim } from './judge-literal';
import { nameWords } from './secret-names';
import { isJoined, nesting, startsLine, symbolAt, wordSet } from './tokenise';
import type { Source, Span, Token } from './tokenise';

/** How far a name reaches. The bound keeps the time linear. */
export const MAX_REACH = 100;

export const COMPARISONS = wordSet('== === != !== eq ne');

/** A key that holds the value of whatever its record is about. */
export const VALUE_KEY = /^(?:val(?:ue)?|(?:dev)?default(?:_?value)?|fallback|secret_?string)$/i;

/** Calls whose first argument says where to look: `getenv('NAME', 'default')`. */
const READERS =
  wordSet(`get getenv env environ var read fetch header headers query param find lookup
  load open config setting property require import select prompt input getpass ask split replace
  match strip trim starts join pop resolve column field t gettext
  description describe label`);

/** Calls that only wrap or check their arguments: `Buffer.from('abc')`. */
const WRAPPERS =
  wordSet(`from of some string str byte bytes secret secure hash hashpw encode default
  or else set with password equal equals be compare`);

/** A line goes on after one of these, or when the next starts with one. */
const CONNECTIVES = wordSet('= := => + || ?? ?: ? : . \\ or');
const WORD_OPERATORS = wordSet('or new await if else not as default');

interface Bracket {
  /** `list` stands for plain parentheses too. */
  kind: 'call' | 'subscript' | 'list' | 'block';
  callee: string[];
  argument: number;
}

function openBracket(source: Source, at: number): Bracket {
  const before = source.tokens[at - 1];
  const isApplied =
    isJoined(source, at) && (before?.kind === 'word' || /[)\]>!]/.test(before?.text ?? ''));
  const callee = nameWords(
    symbolAt(source, at - 1)
      .slice(-120)
      .split('.')
      .slice(-2)
      .join('.'),
  );
  const symbol = symbolAt(source, at);
  const applied = symbol === '(' ? 'call' : 'subscript';
  return { kind: symbol === '{' ? 'block' : isApplied ? applied : 'list', callee, argument: 0 };
}

function claimOnArgument(call: Bracket, literal: string, claim: Claim): Claim | undefined {
  const isDefault = call.callee.includes('or');
  if (!isDefault && call.callee.some((word) => READERS.has(word))) {
    return call.argument === 0 || isCaption(literal) ? undefined : claim;
  }
  if (call.callee.some((word) => WRAPPERS.has(word))) return claim;
  if (isCaption(literal)) return undefined;
  return call.argument === 0 ? claim : doubting(claim);
}

/** A string in the expression is the value, unless it is a key, an operand or another key's value. */
function claimOn(source: Source, at: number, open: Bracket[], claim: Claim): Claim | undefined {
  const [before, after] = [symbolAt(source, at - 1), symbolAt(source, at + 1)];
  if ([before, after].some((symbol) => COMPARISONS.has(symbol))) return undefined;

  const inner = open.at(-1);
  if (!inner) return claim;
  if (inner.kind === 'subscript' || (/^(?::|=>)$/.test(after) && before !== '?')) return undefined;
  const key = source.tokens[at - 2];
  if (/^(?:[:=]|=>)$/.test(before) && key && key.kind !== 'mark') {
    if (open.length > 1) return undefined;
    return VALUE_KEY.test(key.text) ? claim : claimOnMember(key.text, claim);
  }
  if (open.some(({ kind }) => kind === 'block')) {
    const isItem = before === '{' || (before === ',' && /^[,}]$/.test(after));
    const isAllOfIt = isItem || (before === 'return' && symbolAt(source, at - 2) === '{');
    return isAllOfIt && open.length === 1 ? claim : undefined;
  }
  const call = open.findLast(({ kind }) => kind === 'call');
  return call ? claimOnArgument(call, source.tokens[at]?.text ?? '', claim) : claim;
}

/** `'plain' | 'hashed'` is a type. */
function isUnionMember(source: Source, at: number): boolean {
  return [-1, 1].some(
    (side) =>
      symbolAt(source, at + side) === '|' && source.tokens[at + 2 * side]?.kind === 'string',
  );
}

function endsExpression(source: Source, at: number): boolean {
  const [before, symbol] = [symbolAt(source, at - 1), symbolAt(source, at)];
  if (/^(?:[,;)\]}]|&&|and|then|\/>)$/.test(symbol)) return true;
  if (startsLine(source, at)) {
    return before === ':' || !(CONNECTIVES.has(before) || CONNECTIVES.has(symbol));
  }
  // Two operands in a row: the next attribute of a tag, or the rest of a sentence.
  const [previous, token] = [source.tokens[at - 1], source.tokens[at]];
  if (token?.kind === 'mark' || WORD_OPERATORS.has(symbol) || WORD_OPERATORS.has(before))
    return false;
  if (previous?.kind === 'word')
    return source.dialect !== 'code' && !before.startsWith('ConvertTo-');
  return (
    token?.kind === 'word' &&
    !isJoined(source, at) &&
    (previous?.kind === 'string' || nesting(before) < 0)
  );
}

export function judgeString({ text, textStart }: Token, claim: Claim): Span[] {
  return judgeLiteral(text, textStart, claim);
}

/** The strings that can become the value of the expression that starts at token `from`. */
export function expressionLiterals(source: Source, from: number, claim: Claim): Span[] {
  const spans: Span[] = [];
  const open: Bracket[] = [];
  for (const [offset, token] of source.tokens.slice(from, from + MAX_REACH).entries()) {
    const at = from + offset;
    const inner = open.at(-1);
    if (!inner && offset > 0 && endsExpression(source, at)) break;
    if (token.kind === 'string') {
      const own = offset === 0 ? claim : claimOn(source, at, open, claim);
      if (isUnionMember(source, at)) continue;
      if (own) spans.push(...judgeString(token, own));
    } else if (nesting(token.text) > 0) open.push(openBracket(source, at));
    else if (nesting(token.text) < 0 && !open.pop()) break;
    else if (token.text === ',' && inner) inner.argument++;
  }
  return spans;
}
