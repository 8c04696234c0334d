import { bareValue, bareWord, indentedBlock, restOfLine } from './bare-values';
import { MAX_REACH, expressionLiterals, judgeString } from './expression-literals';
import { claimOnMember, doubting, judgeLiteral, type Claim } from './judge-literal';
import { isWording } from './sentence-literals';
import { isJoined, startsLine, symbolAt, wordSet, type Source, type Span } from './tokenise';

export const ASSIGNMENTS = wordSet('= : := => <- ?= += ||= ??=');

const BLOCK_SCALAR = /^(?:!\w+ )?[|>][-+\d]{0,2} *[\r\n]/;

/** Strings that have brackets for quotes: Lua's `[[…]]`, Perl's `q(…)` and Ruby's `%q(…)`. */
const BRACKETED = /^(\[\[|(?:%[qQ]?|qq?)[({])([^\n)}\]]+)/;

/** The value at token `at`, which is the first thing on its line or in its list item. */
export function lineValue(source: Source, at: number, claim: Claim): Span[] {
  const { text, tokens, dialect } = source;
  const value = tokens[at];
  if (!value) return [];
  // In code, three quotes below a colon start a function's documentation.
  const isDocumentation = dialect === 'code' && value.textStart - value.start > 2;
  if (value.kind === 'string') return isDocumentation ? [] : judgeString(value, claim);
  if (dialect === 'text') return bareWord(source, at, doubting(claim));
  return dialect === 'code'
    ? []
    : judgeLiteral(restOfLine(text, value.start).trimEnd(), value.start, claim);
}

/** A scalar on the next line, the items of a list, or the members of a mapping. */
function valuesBelow(source: Source, from: number, claim: Claim): Span[] {
  const { tokens, dialect } = source;
  const indent = tokens[from - 1]?.indent ?? 0;
  const spans: Span[] = [];
  for (const [offset, first] of tokens.slice(from, from + MAX_REACH).entries()) {
    if (!startsLine(source, from + offset)) continue;
    const isItem = symbolAt(source, from + offset) === '-';
    const at = from + offset + (isItem ? 1 : 0);
    const isMember = ASSIGNMENTS.has(symbolAt(source, at + 1));
    const mayBeLevel = isItem || (dialect === 'text' && !isMember && offset === 0);
    if (first.indent < indent || (first.indent === indent && !mayBeLevel)) break;
    const member = claimOnMember(tokens[at]?.text ?? '', claim);
    if (!isMember) spans.push(...lineValue(source, at, claim));
    else if (member && !startsLine(source, at + 2))
      spans.push(...lineValue(source, at + 2, member));
    if (dialect === 'code') break;
  }
  return spans;
}

/** The value that follows the operator at token `operator`, on its line or below it. */
export function assignedLiterals(source: Source, operator: number, claim: Claim): Span[] {
  const { text, tokens, dialect } = source;
  const ahead = (start = text.length): string => text.slice(start, start + 200);
  const closesBold = /^\*\*\s/.test(ahead(tokens[operator]?.end));
  const at = operator + (closesBold ? 3 : 1);
  const value = tokens[at];
  if (!value || isWording(source, at)) return [];
  if (startsLine(source, at) && (dialect !== 'code' || symbolAt(source, operator) === ':')) {
    return valuesBelow(source, at, claim);
  }
  if (BLOCK_SCALAR.test(ahead(value.start))) {
    const block = indentedBlock(source, at, tokens[operator - 1]?.column ?? 0);
    return judgeLiteral(text.slice(block.start, block.end), block.start, claim);
  }
  const [, opening, content = ''] = BRACKETED.exec(ahead(value.start)) ?? [];
  if (opening) return judgeLiteral(content, value.start + opening.length, claim);
  // The closing quote is on a later line, or was cut off.
  if (/^["']$/.test(symbolAt(source, at)) && isJoined(source, operator) === isJoined(source, at)) {
    return judgeLiteral(restOfLine(text, value.end), value.end, claim);
  }
  const bare = value.kind === 'string' ? [] : bareValue(source, at, claim);
  return bare.length > 0 ? bare : expressionLiterals(source, at, claim);
}
