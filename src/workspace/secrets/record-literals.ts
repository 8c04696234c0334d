import { ASSIGNMENTS, assignedLiterals } from './assigned-values';
import { elementText } from './element-text';
import { MAX_REACH, VALUE_KEY } from './expression-literals';
import type { Claim } from './judge-literal';
import { nesting, startsLine, symbolAt, type Source, type Span } from './tokenise';

const NAME_KEY = /^(?:(?:parameter|param|option_?)?(?:name|key)|variable|env)$/i;

/** Whether the token is a key, or an opening tag, of the given kind. */
function isKey(source: Source, at: number, kind: RegExp): boolean {
  const next = symbolAt(source, at + 1);
  const isTag = next === '>' && symbolAt(source, at - 1) === '<';
  return (isTag || ASSIGNMENTS.has(next)) && kind.test(source.tokens[at]?.text ?? '');
}

function valueOfKey(source: Source, at: number, claim: Claim): Span[] {
  const isTag = symbolAt(source, at + 1) === '>';
  if (!isKey(source, at, VALUE_KEY) && !(isTag && isKey(source, at, /^string$/))) return [];
  return isTag ? elementText(source, at + 1, claim) : assignedLiterals(source, at + 1, claim);
}

/** The values of the record, going one way from the name until it ends. */
function walkRecord(
  source: Source,
  from: number,
  step: 1 | -1,
  column: number,
  claim: Claim,
): Span[] {
  const spans: Span[] = [];
  const isAttribute = symbolAt(source, from - 1) === '=';
  let depth = 0;
  for (let at = from + step; Math.abs(at - from) < MAX_REACH; at += step) {
    const [token, symbol] = [source.tokens[at], symbolAt(source, at)];
    const isOutdented = depth === 0 && startsLine(source, at) && (token?.column ?? 0) < column;
    depth += nesting(symbol) * step;
    if (!token || isOutdented || depth < 0 || symbol === '/>' || isKey(source, at, NAME_KEY)) break;
    if (isAttribute && symbol === '<' && !VALUE_KEY.test(symbolAt(source, at + 1))) break;
    if (depth <= 1) spans.push(...valueOfKey(source, at, claim));
    if (depth === 0 && (symbol === '}' || symbol === ';' || (step < 0 && symbol === '<'))) break;
  }
  return spans;
}

/**
 * The `value` or `default` of a record that the name at token `name` is the subject of: a
 * Kubernetes variable, a Terraform block, an XML property, an option's declaration.
 */
export function recordLiterals(source: Source, name: number, claim: Claim): Span[] {
  const [token, key] = [source.tokens[name], source.tokens[name - 2]];
  const next = symbolAt(source, name + 1);
  if (!token) return [];
  const isNamed = isKey(source, name - 2, NAME_KEY);
  if (key && (isNamed || isKey(source, name - 2, /^(?:type|id)$/))) {
    const isItem = symbolAt(source, name - 3) === '-';
    const column = isItem || startsLine(source, name - 2) ? key.column : 0;
    const isInTag = symbolAt(source, name - 1) === '>';
    return [
      ...(isNamed ? elementText(source, name + 1, claim) : []),
      ...walkRecord(source, name, 1, isInTag ? 0 : column, claim),
      ...(isItem || isInTag ? [] : walkRecord(source, name - 2, -1, column, claim)),
    ];
  }
  const opensBlock = next === '{' || (next === ':' && startsLine(source, name + 2));
  const isDeclared =
    token.kind === 'string' && next === ',' && /^[(,]$/.test(symbolAt(source, name - 1));
  if (opensBlock) return walkRecord(source, name, 1, token.indent + 1, claim);
  return isDeclared ? walkRecord(source, name, 1, 0, claim) : [];
}
