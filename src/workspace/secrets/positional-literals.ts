import { MAX_REACH, judgeString } from './expression-literals';
import { judgeLiteral, type Claim } from './judge-literal';
import { certaintyOf } from './secret-names';
import { nesting, symbolAt, type Source, type Span, type Token } from './tokenise';

const MAX_CALLEE_LENGTH = 40;

/** Calls that take a secret without naming it, and its place among the arguments. The first counts. */
const SECRET_ARGUMENTS: [RegExp, number][] = [
  [/mysqli?_real_connect/, 3],
  [/getConnection|(?:mysqli?|odbc|db2|mssql)_p?connect|real_connect|\b(?:mysqli|PDO|Sequelize)/, 2],
  [/DBI(?:->|\.)connect|(?:MySQLdb|pymysql|pymssql)\.connect|Sql\.newInstance|\bFTP(?:_TLS)?/, 2],
  [/ftp_login|ldap_bind|imap_open|smtp\.PlainAuth|DriverManagerDataSource/, 2],
  [/oci_(?:p|new_)?connect|cx_Oracle\.connect|simple_bind(?:_s)?|WiFi\.begin|\bauth\.basic/, 1],
  [/log_?in|sign_?in|authenticate|auth|credentials?|PasswordAuthentication/i, 1],
  [/jwt\.(?:sign|verify|encode|decode)|createHmac/i, 1],
  [/bcrypt\.(?:hash|compare)(?:Sync)?|hmac\.new|\bcookieParser|\bHMAC\d+/, 0],
];

/** Any other driver: an argument after the first is masked if it looks like a password. */
const CONNECTING_CALL =
  /connect(?:ion)?(?:_?(?:async|sync|pool|factory))?|client|datasource|database|pool|dial|log_?in|auth/i;

const CALLEES = SECRET_ARGUMENTS.map(([{ source, flags }, place]) => ({
  ending: new RegExp(`(?:${source})$`, flags),
  place,
}));
const CONNECTING_CALLEE = new RegExp(`(?:${CONNECTING_CALL.source})$`, 'i');
const ANY_CALLEE = [CONNECTING_CALL, ...SECRET_ARGUMENTS.map(([callee]) => callee)];

/** After an address such as these come the user and the password, whatever the call. */
const DATA_SOURCE = /^(?:(?:jdbc|dbi):\w+:|(?:mysql|pgsql|sqlsrv|oci|dblib):\w+=)/i;
/** A host, a port, a region or a name in snake case, which has digits and is no password. */
const ADDRESS = /^[a-z][a-z\d]*(?:[-_.:/][a-z\d]+)+$|^[a-z]+\d$|=/;

/** A text that has no secret's name still needs a closer look if it has one of these calls. */
export const CALL_HINT = new RegExp(
  String.raw`(?:${ANY_CALLEE.map(({ source }) => source).join('|')}) ?\(|${DATA_SOURCE.source.slice(1)}`,
  'i',
);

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
  // From the text, because `DBI->connect` and `\PDO` are several tokens.
  const end = source.tokens[at]?.end ?? 0;
  const callee = source.text.slice(Math.max(0, end - MAX_CALLEE_LENGTH), end);
  const hasDataSource = DATA_SOURCE.test(source.tokens[open + 1]?.text ?? '');
  const place = hasDataSource ? 2 : CALLEES.find(({ ending }) => ending.test(callee))?.place;
  const isConnecting = CONNECTING_CALLEE.test(callee);
  if (place === undefined && !isConnecting) return [];
  const name = symbolAt(source, at);
  return readTuple(source, open).items.flatMap(([value, next], index) => {
    if (value?.kind !== 'string' || /^(?::|=>)$/.test(next?.text ?? '')) return [];
    if (index === place) return judgeString(value, { name, certainty: 'sure' });
    const mayBePassword = isConnecting && index > 0 && !ADDRESS.test(value.text);
    return mayBePassword ? judgeString(value, { name, certainty: 'maybe' }) : [];
  });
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
