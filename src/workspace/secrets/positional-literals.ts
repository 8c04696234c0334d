import { MAX_REACH, judgeString } from './expression-literals';
import { judgeLiteral, type Claim } from './judge-literal';
import { certaintyOf } from './secret-names';
import { nesting, symbolAt, type Source, type Span, type Token } from './tokenise';

/** Calls that take a secret without naming it, and its place among the arguments. */
const SECRET_ARGUMENTS: [RegExp, number][] = [
  [/(?:log_?in|sign_?in|authenticate|auth|credentials?|PasswordAuthentication)$/i, 1],
  [/(?:jwt\.(?:sign|verify|encode|decode)|createHmac)$/i, 1],
  [/(?:getConnection|mysqli?_connect|^mysqli|^PDO|^Sequelize)$/, 2],
  [/(?:bcrypt\.(?:hash|compare)(?:Sync)?|hmac\.new|^cookieParser|^HMAC\d+|\.HMAC\d+)$/, 0],
];

/** The items in the parentheses that open at token `open`, and the token after them. */
function readTuple(source: Source, open: number): { items: Token[][]; next: number } {
  const items: Token[][] = [[]];
  let depth = 0;
  for (const [offset, token] of source.tokens.slice(open, open + MAX_REACH).entries()) {
    const symbol = symbolAt(source, open + offset);
    depth += nesting(symbol);
    if (depth === 0) return { items, next: open + offset + 1 };
    if (depth === 1 && symbol === ',') items.push([]);
    else if (offset > 0) items.at(-1)?.push(token);
  }
  return { items, next: open + MAX_REACH };
}

/** `login('ann', 'abc')` and `auth=('ann', 'abc')`. */
export function argumentLiterals(source: Source, at: number): Span[] {
  const open = at + (symbolAt(source, at + 1) === '=' ? 2 : 1);
  if (symbolAt(source, open) !== '(') return [];
  const name = symbolAt(source, at);
  const place = SECRET_ARGUMENTS.find(([callee]) => callee.test(name))?.[1];
  const [value] = place === undefined ? [] : (readTuple(source, open).items[place] ?? []);
  return value?.kind === 'string' ? judgeString(value, { name, certainty: 'sure' }) : [];
}

function columnClaim(name = ''): Claim | undefined {
  const certainty = name.split(' ').length <= 3 ? certaintyOf(name) : undefined;
  return certainty && { name, certainty };
}

/** SQL's `(name, password) VALUES ('ann', 'abc'), …`, from the word `VALUES` at token `at`. */
export function insertedLiterals(source: Source, at: number): Span[] {
  if (!/^values$/i.test(symbolAt(source, at)) || symbolAt(source, at - 1) !== ')') return [];
  let open = at - 1;
  while (open > at - MAX_REACH && symbolAt(source, open) !== '(') open--;
  const claims = readTuple(source, Math.max(open, 0)).items.map(([name]) =>
    columnClaim(name?.text),
  );
  const spans: Span[] = [];
  for (let row = at + 1; symbolAt(source, row) === '(';) {
    const { items, next } = readTuple(source, row);
    for (const [column, item] of items.entries()) {
      const [claim, value] = [claims[column], item.find(({ kind }) => kind === 'string')];
      if (claim && value) spans.push(...judgeString(value, claim));
    }
    if (symbolAt(source, next) !== ',') break;
    row = next + 1;
  }
  return spans;
}

/** The cells below a secret's name, in CSV or a Markdown table. */
export function columnLiterals({ text, dialect }: Source): Span[] {
  const spans: Span[] = [];
  let table: { separator: string; claims: (Claim | undefined)[] } | undefined;
  for (const { 0: line, index } of dialect === 'code' ? [] : text.matchAll(/.+/g)) {
    const cells = table ? line.split(table.separator) : [];
    if (table?.claims.length !== cells.length) {
      table = readHeader(line, index === 0 && dialect === 'data');
      continue;
    }
    let start = index;
    for (const [column, cell] of cells.entries()) {
      const claim = table.claims[column];
      const value = cell.trim().replace(/^["`]|["`]$/g, '');
      if (claim) spans.push(...judgeLiteral(value, start + cell.indexOf(value), claim));
      start += cell.length + 1;
    }
  }
  return spans;
}

function readHeader(
  line: string,
  isDataFile: boolean,
): { separator: string; claims: (Claim | undefined)[] } | undefined {
  const separator = /^\||,(?! )|\t/.exec(line)?.[0];
  if (separator === undefined || !/^[\w "|,\t-]+$/.test(line)) return undefined;
  const claims = line.split(separator).map((cell) => columnClaim(cell.trim()));
  if (!claims.some((claim) => claim?.certainty === 'sure')) return undefined;
  const certainty = isDataFile ? 'sure' : 'maybe';
  return {
    separator,
    claims: claims.map((claim) =>
      claim?.certainty === 'sure' ? { ...claim, certainty } : undefined,
    ),
  };
}
