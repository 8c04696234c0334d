import { doubting, isCaption, judgeLiteral, looksLikeSecret, type Claim } from './judge-literal';
import { namesPassword } from './secret-names';
import { isJoined, startsLine, symbolAt, wordSet, type Source, type Span } from './tokenise';

/** A value is judged by this much of its start, which keeps the time linear. */
const WORD_START = /\S{1,300}/y;
const NEXT_SETTING = /[;&,][\w ]{1,40}=|[;&]\w+$|<\/|\\[rn]/;

const REFERENCE = /^(?:[$#]?\{\{|\$\(|<%|![A-Z]\w+ |!(?:secret|vault|env)\b|[*&][a-z_-]+$)/;
const CODE = /^[!&*@$:(-]*(?:[A-Za-z_][\w$]*(?:[(<[]|(?:\??\.|->|::)[A-Za-z_])|[[{(])/;
const IDENTIFIER = /^[!&*@$:]?[A-Za-z_][\w$]*[?!]?$/;
const COMMANDLET = /^(?:ConvertTo|Read|Get|New)-[A-Z]/;
const FOLLOWS_VARIABLE = /^(?:[;,]? ?[)}]|[;,]\s*$|[;,]\r?\n| [=|{])/;
const ENDS_VALUE = /^(?:[.,]? *(?:[\r\n]|$)|, | +#)/;

/** What people write after "Password:" or "the password is" when they describe one. */
const ADJECTIVE_OR_ACRONYM =
  /(?:ed|ing|[ai]ble|ive|ory|ous|less|ly|al|[ae]nt|ary|ic|ful)$|^[A-Z]{2,5}$/;
const DESCRIPTIONS =
  wordSet(`bcrypt scrypt plain plaintext hidden strong weak long short empty blank
  same random wrong right correct incorrect valid invalid never always later unique secure insecure
  ok opaque default hash reset env vault keychain cookie header email secret private unsafe simple
  complex enough forgotten chosen stolen broken written unknown common longer shorter stronger
  weaker better elsewhere nowhere`);

/** How a secret is hashed, encrypted or encoded: `argon2id`, `PBKDF2-HMAC-SHA256`, `AES-256-GCM`. */
const ALGORITHM =
  /^(?:(?:argon2(?:id|i|d)?|[bs]crypt|yescrypt|pbkdf2|hmac|md5|blake[23][bs]?|sha-?(?:[123]|224|256|384|512)|(?:aes|rsa)(?:-?(?:128|192|256|2048|4096))?|gcm|cbc|[hrep]s(?:256|384|512)|ed25519|base64|utf-?8)(?:[-_/+]|$))+$/i;

const SENTENCE_WORDS = wordSet(`flag option argument switch a an the and or not is are be to for in
  on at by of from that when with so as if it instead must should can will`);

function matchAt(pattern: RegExp, text: string, start: number): string {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0] ?? '';
}

export function restOfLine(text: string, start: number): string {
  return matchAt(/.*/y, text, start);
}

/** The word at `start`, without the punctuation of whatever it stands in. */
function wordAt({ text, dialect }: Source, start: number): string {
  const word = matchAt(WORD_START, text, start).split(NEXT_SETTING, 1)[0] ?? '';
  const closing = word.startsWith('${') || word.endsWith('ted]') ? ',;"\'' : ',;)]}"\'`';
  const trailing = dialect === 'text' ? `${closing}.?:` : closing;
  let end = word.length;
  while (end > 0 && trailing.includes(word.charAt(end - 1))) end--;
  return word.slice(0, end);
}

function judgeWord(source: Source, word: string, start: number, claim: Claim): Span[] {
  return judgeLiteral(word, start, claim).map((span) => {
    const isCut = span.end - start > 290;
    return isCut ? { ...span, end: start + matchAt(/\S+/y, source.text, start).length } : span;
  });
}

/** The word at token `at`, where nothing but its place says that it is a value. */
export function bareWord(source: Source, at: number, claim: Claim): Span[] {
  const start = source.tokens[at]?.start ?? source.text.length;
  const word = wordAt(source, start);
  const isCode = claim.certainty === 'maybe' && CODE.test(word);
  return isCode || REFERENCE.test(word) ? [] : judgeWord(source, word, start, claim);
}

export function isDescription(word: string): boolean {
  if (DESCRIPTIONS.has(word) || ALGORITHM.test(word)) return true;
  return /^[\p{L}-]+$/u.test(word) && ADJECTIVE_OR_ACRONYM.test(word);
}

export function isSentenceWord(word: string): boolean {
  return SENTENCE_WORDS.has(word);
}

/** Whether the name before the operator at `operator` is the first word of its line. */
function keyStartsLine(source: Source, operator: number): boolean {
  const name = operator - 1;
  const isItem = /^(?:-|export|ENV|ARG)$/.test(symbolAt(source, name - 1));
  return startsLine(source, name) || (isItem && startsLine(source, name - 1));
}

/** In prose or output, a plain word may be a value, a variable or the start of a sentence. */
function isValueInText(source: Source, at: number, word: string, { name }: Claim): boolean {
  const end = (source.tokens[at]?.start ?? 0) + word.length;
  const after = source.text.slice(end, end + 40);
  const isInCode = IDENTIFIER.test(word) && FOLLOWS_VARIABLE.test(after);
  const isAssigned = symbolAt(source, at - 1) !== ':';
  if (isAssigned && isJoined(source, at) && isJoined(source, at - 1)) {
    const isArgument = isInCode || (isCaption(word) && after.startsWith(', '));
    return !isArgument || after.startsWith(';');
  }
  if (isInCode || isDescription(word) || !ENDS_VALUE.test(after)) return false;
  const isSettingName = namesPassword(name) || /[a-z][A-Z]|[_.-]/.test(name);
  const isKey = isSettingName || (keyStartsLine(source, at - 1) && /^[a-z]/.test(name));
  return isKey && !(isAssigned && isCaption(word));
}

/** Whether a line of prose or output reads like YAML with a passphrase: `password: two words`. */
function isPhraseInText(line: string, { name }: Claim): boolean {
  const words = line.split(' ');
  const isPlain = (word: string): boolean =>
    /^[\p{L}-]+\d*!?$/u.test(word) && !isSentenceWord(word) && !isDescription(word);
  return (
    !/^[A-Z][a-z]+$/.test(name) &&
    words.length > 1 &&
    words.slice(1).every(isPlain) &&
    !isSentenceWord(words[0] ?? '') &&
    !ALGORITHM.test(words[0]?.replace(/,$/, '') ?? '')
  );
}

/** A short number is a count. In prose so is a longer one: "per API key: 1000". */
function isSecretNumber({ dialect }: Source, digits: string, claim: Claim): boolean {
  return digits.length >= (dialect === 'text' && !namesPassword(claim.name) ? 8 : 4);
}

/** `Bearer abc`, as against "Bearer authentication". Undefined without such a scheme. */
function credentialsAt(source: Source, start: number, claim: Claim): Span[] | undefined {
  const value = matchAt(/(?:Bearer|Basic|Token) +[\w.~+/=-]+/iy, source.text, start);
  const isHeader = source.dialect !== 'text' || /[\d=]/.test(value) || /^auth/i.test(claim.name);
  if (value === '' || !isHeader) return undefined;
  const last = value.slice(value.lastIndexOf(' ') + 1);
  return isDescription(last) || last.startsWith('auth') ? [] : judgeLiteral(value, start, claim);
}

/** The rest of the line, and in YAML the deeper lines that go on with it. */
function lineOfSetting(source: Source, at: number, claim: Claim): Span[] | undefined {
  const { text, tokens, dialect } = source;
  if (dialect === 'shell' || !keyStartsLine(source, at - 1)) return undefined;
  const start = tokens[at]?.start ?? text.length;
  const line = restOfLine(text, start).split(/\s#/, 1)[0]?.trimEnd().replace(/[,;]$/, '') ?? '';
  const isYaml = symbolAt(source, at - 1) === ':';
  if (dialect === 'text' && !(isYaml && isPhraseInText(line, claim))) return undefined;
  const spans = judgeLiteral(line, start, claim);
  if (spans.length === 0 || !isYaml || dialect === 'text') return spans;
  const more = indentedBlock(source, at, tokens[at - 2]?.column ?? 0);
  return /^\s*(?:#|[\w-]+:|$)/.test(text.slice(more.start, more.end)) ? spans : [...spans, more];
}

/** The value without quotes that starts at token `at`, just after an operator such as `=`. */
export function bareValue(source: Source, at: number, claim: Claim): Span[] {
  const { text, dialect } = source;
  const start = source.tokens[at]?.start ?? text.length;
  const word = wordAt(source, start);
  if (/^\d+$/.test(word)) {
    return isSecretNumber(source, word, claim) ? judgeLiteral(word, start, claim) : [];
  }
  if (dialect === 'code' || REFERENCE.test(word)) return [];
  if (dialect === 'text' && symbolAt(source, at - 1) === ':' && ALGORITHM.test(word)) return [];
  if (/^[[{]/.test(word)) return dialect === 'data' ? flowItems(source, start, claim) : [];
  const whole = credentialsAt(source, start, claim) ?? lineOfSetting(source, at, claim);
  if (whole) return whole;
  const isExported =
    isJoined(source, at) && (dialect === 'shell' || /^[A-Z_\d]+$/.test(claim.name));
  const isCall = CODE.test(word) && !(isExported && !/\(["'\w]*$/.test(word));
  if (COMMANDLET.test(word) || (isCall && !/^[\w.]+\d\d$/.test(word))) return [];
  const isValue =
    dialect !== 'text' || looksLikeSecret(word) || isValueInText(source, at, word, claim);
  return judgeWord(source, word, start, isValue ? claim : doubting(claim));
}

/** The items of a YAML list such as `[abc, def]`. */
function flowItems({ text }: Source, start: number, claim: Claim): Span[] {
  const list = matchAt(/\[(?!redacted\])[^[\]{}"'\n]{1,500}\]/y, text, start);
  return Array.from(list.matchAll(/[^\s[\],]+/g)).flatMap(({ 0: item, index }) =>
    judgeLiteral(item, start + index, claim),
  );
}

/** The lines indented below the one that holds token `at`, as in a YAML block scalar. */
export function indentedBlock({ text, tokens }: Source, at: number, column: number): Span {
  const from = tokens[at]?.end ?? text.length;
  const start = from + restOfLine(text, from).length;
  const lines = new RegExp(String.raw`(?:\r?\n(?:[ \t]{${column + 1}}.*|[ \t]*(?=\r?\n)))*`, 'y');
  return { start, end: start + matchAt(lines, text, start).length };
}
