import { certaintyOf, namesAnAspect, nameWords, type Certainty } from './secret-names';
import { MASK, wordSet, type Span } from './tokenise';

/** A secret's name, as it claims the literals that stand with it. */
export interface Claim {
  name: string;
  certainty: Certainty;
}

export const doubting = (claim: Claim): Claim => ({ ...claim, certainty: 'maybe' });

/** The claim on one member of an object or a mapping. Each of `passwords` is a password. */
export function claimOnMember(key: string, claim: Claim): Claim | undefined {
  if (namesAnAspect(key)) return undefined;
  return /(?:passwords|keys)$/i.test(claim.name) ? claim : doubting(claim);
}

const KEYWORDS = wordSet(`true false yes no on off null nil none undefined string str number int
  boolean bool object function text any unknown bytes required optional include omit same-origin
  inherit read write latest bearer basic hex ascii todo tbd n/a await new`);

const TECHNICAL_TERM =
  /\b(?:(?:sha|md|aes|rsa|hs|rs|es|ps|ed|x|base|utf|latin|pbkdf|argon|oauth|auth|ipv|tlsv?|http|rfc|iso|uuidv?|u?int|float|log|ec|s|v|p)-?\d{1,5}(?:id|i|d|url)?|\d{1,4}-?(?:fa|[smhdx]|ms|min|bit|byte|char|character|digit|second|minute|hour|day)s?)\b/gi;

/** What a program fills in: `${NAME}`, `{{ name }}`, `$NAME`, `%s`, `<your key>`. */
const INTERPOLATION = new RegExp(
  [
    /(?:[$#]\{\{?|\{\{)[^{}]{0,200}\}\}?|\$\([^()]{0,200}\)/,
    // These also turn up inside passwords, so they must stand apart.
    /(?<![\w$])\$(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_:]*|\d)(?![\w$])/,
    /(?<![A-Za-z\d])(?:\{[^{}]{0,200}\}|%\w{1,60}%|%(?:\(\w{1,60}\))?[sdvq]|<[^<>]{1,80}>)(?![A-Za-z\d])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const NO_VALUE = [
  /^[~^<>=v ]{0,3}\d{1,4}(?:\.[\dx*]{1,4}){1,3}(?:-(?:alpha|beta|rc)[\d.]*)?$|^(?:workspace|npm):/,
  /^[.~@]{0,2}\/[a-z\d_./:-]*$|^[a-z][a-z\d+]*:\/\//,
  /^[\w./-]+\.(?:[jt]sx?|py|rb|go|java|json|ya?ml|pem|key|txt|html|md)(?::\d+)*$/,
  /^\d+\/[a-z]{1,6}$/,
  /^(.)\1{2,}$|^(?:utf-?8|base64(?:url)?|sha\d+|[HR]S256)$/i,
];

const MESSAGE =
  /\b(?:must|should|required|at least|at most|invalid|incorrect|enter (?:your|a)|please|characters|cannot|missing|expired|not (?:found|match|valid|set))\b/i;

/** The part that is secret in `Bearer abc` and in `${NAME:-abc}`. */
const SCHEME = /^(?:Bearer|Basic|Token|Bot|Digest|Api-?Key) +(?=\S+$)/i;
const SHELL_DEFAULT = /^\$\{[\w.]+:[-=]?(?=[^?]*\}$)/;

/** Whether a value would be taken for a secret with little else to go by. A plain word is not. */
export function looksLikeSecret(value: string): boolean {
  if (value.length < 6 || /\s/.test(value) || NO_VALUE.some((form) => form.test(value))) {
    return false;
  }
  const rest = value.slice(0, 200).replace(TECHNICAL_TERM, '');
  if (/^[\w.+-]+@[\w-]+\.[a-z.]+$/.test(rest) || !/[A-Za-z]/.test(rest))
    return /^\d{6,}$/.test(rest);
  if (/\d/.test(rest) || /[A-Za-z][!@#$%^&*]+[A-Za-z]/.test(rest)) return true;
  const isPassphrase = /^(?:[A-Za-z][a-z]{2,}-){2,}[A-Za-z][a-z]{2,}$/.test(rest);
  if (isPassphrase) return !/(?:^|-)(?:the|and|per|for|non|use|time|side)(?:-|$)|ed$/i.test(rest);
  const caseChanges = rest.match(/[a-z][A-Z]/g)?.length ?? 0;
  return caseChanges >= 4 && caseChanges * 4 > rest.length;
}

/** Whether a value is a name or a caption, such as `JWT_SECRET` or `New password:`. */
export function isCaption(value: string): boolean {
  return !/\d/.test(value) && certaintyOf(value) !== undefined;
}

export function isHarmless(value: string): boolean {
  const fixed = value.replaceAll(MASK, '').replace(INTERPOLATION, '').trim();
  const hasSubstance = /[\p{L}\p{N}]/u.test(fixed) || (fixed === value && fixed.length >= 6);
  if (!hasSubstance || KEYWORDS.has(fixed.toLowerCase())) return true;
  if (fixed !== value.trim() && !fixed.split(/[\s:/=]+/).some(looksLikeSecret)) return true;
  return NO_VALUE.some((form) => form.test(value)) || (/\s/.test(value) && MESSAGE.test(value));
}

/** `RESET_TOKEN = 'resetToken'` and `"password": "Password"` only spell the name again. */
function repeatsName(value: string, name: string): boolean {
  if (value.length > 120 || /[^\p{L} _:.-]/u.test(value)) return false;
  const words = nameWords(value);
  const isSame = nameWords(name).slice(-words.length).join() === words.join();
  return isSame && (words.length > 1 || /^\p{Lu}/u.test(value));
}

/** The secret part of the literal that starts at `start`: one span, or none. */
export function judgeLiteral(literal: string, start: number, claim: Claim): Span[] {
  const scheme = SCHEME.exec(literal)?.[0];
  const fallback = SHELL_DEFAULT.exec(literal)?.[0];
  const skipped = (scheme ?? fallback ?? '').length;
  const value = literal.slice(skipped, fallback === undefined ? undefined : -1);
  if (isHarmless(value) || repeatsName(value, claim.name)) return [];
  const isSure = scheme === undefined ? claim.certainty === 'sure' : !isCaption(value);
  const isSecret = isSure || (looksLikeSecret(value) && !isCaption(value));
  return isSecret ? [{ start: start + skipped, end: start + skipped + value.length }] : [];
}
