import { doubting, isCaption, judgeLiteral, looksLikeSecret, type Claim } from './judge-literal';
import { isJoined, startsLine, symbolAt, type Source, type Span } from './tokenise';

/** A value is judged by this much of its start, which keeps the time linear. */
const WORD_START = /\S{1,300}/y;
const NEXT_SETTING = /[;&,][\w ]{1,40}=|[;&]\w+$|<\/|\\[rn]/;

const REFERENCE = /^(?:[$#]?\{\{|\$\(|<%|![A-Z]\w+ |!(?:secret|vault|env)\b|[*&][a-z_-]+$)/;
const CODE = /^[!&*@$:(-]*(?:[A-Za-z_][\w$]*(?:[(<[]|(?:\??\.|->|::)[A-Za-z_])|[[{(])/;
const IDENTIFIER = /^[!&*@$:]?[A-Za-z_][\w$]*[?!]?$/;

/** What people write after "Password:" when they describe one. */
const DESCRIPTION =
  /(?:ed|ing|[ai]ble|ive|ory|ous|less|ly|al)$|^[A-Z]{2,5}$|^(?:b|s)crypt$|^(?:plain(?:text)?|hidden|strong|weak|long|short|empty|blank|same|random|wrong|valid|invalid|never|always|later|unique|secure|ok|opaque|default|hash|reset|env|vault|keychain|cookie|header)$/;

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
  return /^[\p{L}-]+$/u.test(word) && DESCRIPTION.test(word);
}

/** Whether the name before the operator at `operator` is the first word of its line. */
function keyStartsLine(source: Source, operator: number): boolean {
  const name = operator - 1;
  const isItem = /^(?:-|export|ENV|ARG)$/.test(symbolAt(source, name - 1));
  return startsLine(source, name) || (isItem && startsLine(source, name - 1));
}

/** In prose or output, a plain word may be a value, a variable or the start of a sentence. */
function isValueInText(source: Source, at: number, word: string, { name }: Claim): boolean {
  const start = source.tokens[at]?.start ?? 0;
  const after = source.text.slice(start + word.length, start + word.length + 40);
  const isInCode =
    IDENTIFIER.test(word) && /^(?:[;,]? ?[)}]|[;,]\s*$|[;,]\r?\n| [=|{])/.test(after);
  const isTight = isJoined(source, at) && isJoined(source, at - 1);
  if (isTight && symbolAt(source, at - 1) === '=') {
    const isArgument = isInCode || (isCaption(word) && after.startsWith(', '));
    return !isArgument || after.startsWith(';');
  }
  if (isInCode || isDescription(word) || !/^(?:[.,]? *(?:[\r\n]|$)|, | +#)/.test(after))
    return false;
  const isSettingName = /[Pp]ass|PASS|pw|[a-z][A-Z]|[_.]/.test(name);
  const isKey = isSettingName || (keyStartsLine(source, at - 1) && /^[a-z]/.test(name));
  return isKey && !(symbolAt(source, at - 1) !== ':' && isCaption(word));
}

/** The value without quotes that starts at token `at`, just after an operator such as `=`. */
export function bareValue(source: Source, at: number, claim: Claim): Span[] {
  const { text, dialect } = source;
  const start = source.tokens[at]?.start ?? text.length;
  const word = wordAt(source, start);
  if (/^\d+$/.test(word)) return word.length < 4 ? [] : judgeLiteral(word, start, claim);
  if (dialect === 'code' || REFERENCE.test(word) || /^[[{]/.test(word)) return [];
  const scheme = matchAt(/(?:Bearer|Basic|Token) +[\w.~+/=-]+/iy, text, start);
  if (scheme !== '' && (dialect !== 'text' || /[\d=]/.test(scheme) || /^auth/i.test(claim.name))) {
    return judgeLiteral(scheme, start, claim).filter(
      (span) => !isDescription(text.slice(span.start, span.end)) && !/ auth\w*$/.test(scheme),
    );
  }
  if (dialect === 'data' && keyStartsLine(source, at - 1)) {
    const line = restOfLine(text, start).split(/\s#/, 1)[0]?.trimEnd() ?? '';
    return judgeLiteral(line.replace(/[,;]$/, ''), start, claim);
  }
  if (
    CODE.test(word) &&
    !(isJoined(source, at) && /^[A-Z_\d]+$/.test(claim.name) && !word.includes('('))
  ) {
    return /^[\w.]+$/.test(word) && /\d\d/.test(word) ? judgeWord(source, word, start, claim) : [];
  }
  const isValue =
    dialect !== 'text' || looksLikeSecret(word) || isValueInText(source, at, word, claim);
  return judgeWord(source, word, start, isValue ? claim : doubting(claim));
}

/** The lines indented below the one that holds token `at`, as in a YAML block scalar. */
export function indentedBlock({ text, tokens }: Source, at: number, column: number): Span {
  const from = tokens[at]?.end ?? text.length;
  const start = from + restOfLine(text, from).length;
  const lines = new RegExp(String.raw`(?:\r?\n(?:[ \t]{${column + 1}}.*|[ \t]*(?=\r?\n)))*`, 'y');
  return { start, end: start + matchAt(lines, text, start).length };
}
