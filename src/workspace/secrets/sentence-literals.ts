import { bareWord, isDescription } from './bare-values';
import { judgeString } from './expression-literals';
import { doubting, isCaption, type Claim } from './judge-literal';
import { namesPassword } from './secret-names';
import { isJoined, startsLine, symbolAt, wordSet, type Source, type Span } from './tokenise';

/** After one of these comes what the name stands for. */
const STATES = wordSet('is was to : = ist lautet est es é è');
/** After one of these it may. */
const MAY_STATE = wordSet('be as now still just s | ( – — -');
/** These put off the verb: "the password for staging is". */
const LEADS_ON = wordSet("for of on in to will should has is ' ’");
const CONDITIONS = wordSet('if when whether unless until once that');
const MAX_WORDS = 6;
const PLAIN_WORDS = /^\p{Lu}[\p{Ll}'’]*(?:,? (?:[\p{Ll}'’]+|\d{1,2}))*[.!?]?$/u;
const SPEAKS_OF_WORDING =
  /\b(?:show|display|error|warning|message|label|hint|placeholder|tooltip|caption)s? /i;
const SPEAKS_OF_ENTERING = /\b(?:with|using|my|our|enter|type)\b/i;

/** "When the password is …" supposes a value, and gives none. */
function isSupposed(source: Source, name: number): boolean {
  return [1, 2, 3].some((back) => CONDITIONS.has(symbolAt(source, name - back).toLowerCase()));
}

/** Whether the string at token `at` is what a sentence asks to have shown, such as "Too short". */
export function isWording({ dialect, text, tokens }: Source, at: number): boolean {
  const value = tokens[at];
  if (dialect !== 'text' || value?.kind !== 'string' || !PLAIN_WORDS.test(value.text)) return false;
  const before = text.slice(value.start - Math.min(value.column, 100), value.start);
  const isPhrase = value.text.includes(' ') || isDescription(value.text.toLowerCase());
  return isPhrase && SPEAKS_OF_WORDING.test(before) && !SPEAKS_OF_ENTERING.test(before);
}

/** The string at token `at`. In prose, quotes also mark a caption, a term or a piece of code. */
export function quotedInSentence(source: Source, name: number, at: number, claim: Claim): Span[] {
  const value = source.tokens[at];
  if (!value) return [];
  const goesOn = source.tokens[at + 1]?.kind === 'word' && !startsLine(source, at + 1);
  const isTerm =
    source.text[value.start] === '`' ||
    isDescription(value.text) ||
    isWording(source, at) ||
    isSupposed(source, name) ||
    (isCaption(value.text) && /^[A-Z]/.test(value.text)) ||
    (goesOn && at === name + 1 && !namesPassword(claim.name));
  return judgeString(value, source.dialect === 'text' && isTerm ? doubting(claim) : claim);
}

/** "The password is swordfish.", as against "the password is wrong" and "… is kept in a vault". */
function isPlainPassword(source: Source, name: number, at: number, claim: Claim): boolean {
  const word = symbolAt(source, at);
  const endsSentence = startsLine(source, at + 1) || /^[.!]$/.test(symbolAt(source, at + 1));
  const isStated = symbolAt(source, at - 1) === 'is' && !isSupposed(source, name);
  const isPlain = /^[A-Za-z]{6,}$/.test(word) && !isDescription(word.toLowerCase());
  return namesPassword(claim.name) && isStated && endsSentence && isPlain;
}

function laterInSentence(source: Source, name: number, claim: Claim): Span[] {
  const reach = LEADS_ON.has(symbolAt(source, name + 1)) ? MAX_WORDS : 1;
  for (let link = name + 1; link <= name + reach && !startsLine(source, link); link++) {
    const [symbol, at] = [symbolAt(source, link), link + 1];
    if (!STATES.has(symbol) && !MAY_STATE.has(symbol)) {
      if (source.tokens[link]?.kind === 'word' || LEADS_ON.has(symbol)) continue;
      break;
    }
    if (isJoined(source, at) && symbol !== '(') continue;
    const spans =
      source.tokens[at]?.kind === 'string'
        ? quotedInSentence(source, name, at, STATES.has(symbol) ? claim : doubting(claim))
        : bareWord(source, at, isPlainPassword(source, name, at, claim) ? claim : doubting(claim));
    if (spans.length > 0) return spans;
  }
  return [];
}

/** "Use abc123 as the password". */
function earlierInSentence(source: Source, name: number, claim: Claim): Span[] {
  const link = [2, 3]
    .map((back) => name - back)
    .find((at) => /^(?:as|is)$/.test(symbolAt(source, at)));
  if (link === undefined || claim.certainty !== 'sure') return [];
  if (!/^(?:the|my|our)$/.test(symbolAt(source, link + 1))) return [];
  let at = link - 1;
  const value = source.tokens[at];
  if (value?.kind === 'string') return quotedInSentence(source, name, at, claim);
  while (at > Math.max(0, link - MAX_WORDS) && isJoined(source, at)) at--;
  return bareWord(source, at, doubting(claim));
}

/** What a sentence, or a table's row, says that the name at token `name` stands for. */
export function sentenceLiterals(source: Source, name: number, claim: Claim): Span[] {
  if (source.dialect === 'code') return [];
  return [...earlierInSentence(source, name, claim), ...laterInSentence(source, name, claim)];
}
