import { wordSet } from './tokenise';

/**
 * How firmly a name says that its value is secret. With `sure`, as for `dbPassword`, the value is
 * masked however it looks. With `maybe`, as for `key` or `tokenCache`, it must look like a secret.
 */
export type Certainty = 'sure' | 'maybe';

/** Every secret's name holds one of these, so a text without any needs no closer look. */
export const NAME_HINT =
  /pass|pw|psk|secret|token|key|cred|auth|salt|pepper|pin|pat\b|identified|bearer|sig|cookie|login|connect|hmac|crypt|mnemonic|kennwort|contrase|senha/i;

const SECRET_WORD =
  /(?:passw(?:or[dt]|d)s?|passphrase|passcode|secret|token|pwd|(?:api|access|secret|private|auth|app)keys?)$|^(?:(?:db|pg|ssh|smtp|user|admin|root|store|key|require)?pass|pw|psk|creds?|credentials?|masterauth|mnemonic|kennwort|contraseña|senha)$/;
const DOUBTFUL_WORDS =
  wordSet(`key keys tokens secrets auth authorization bearer salt pepper pin pat
  sig signature cookie passe`);

/** Each makes a `key` a secret one. */
const KEY_KINDS = wordSet(`api access secret private priv signing sign encryption encrypt decryption
  crypto cipher master auth license licence account client app application service subscription
  session shared hmac jwt aes ssh deploy admin consumer webhook stripe openai anthropic sendgrid`);

/** A constant such as `MAPS_KEY` is a secret, unless one of these says what it looks up. */
const LOOKUP_KEYS = wordSet(`cache storage store sort primary foreign partition row hash map index
  config setting settings state context query lock meta data id name prefs theme locale enter escape`);

/** After the secret word, these leave it the subject: `SECRET_KEY_BASE`, `password.trim`. */
const QUALIFIERS =
  wordSet(`key base value val string str text bytes plain plaintext raw hash salt hex
  b encoded default prod production dev test staging live local old new confirm confirmation trim
  equals equal set to lower upper case`);

/** These make a name say something about a secret: `tokenUrl`, `PASSWORD_MIN_LENGTH`. */
const ASPECTS = wordSet(`file path dir url uri endpoint name names id ids type types kind length len
  size count min max limit header field label prompt message msg error hint placeholder title regex
  pattern policy prefix suffix ttl expiry expires expiration lifetime timeout days hours minutes
  seconds ms ref env var param parameter column algorithm format mode enabled required version
  host port region bucket model user username email arn provider method strategy encoder class`);

/** Before the secret word, these make it a count or a switch. */
const NOT_A_VALUE = wordSet('max min num is has show hide use allow enable forgot public');

export function nameWords(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? []).map((word) => word.toLowerCase());
}

function isSecretWord(word: string, index: number, words: string[]): boolean {
  const before = words[index - 1];
  if (word === 'key' || word === 'keys') return KEY_KINDS.has(before ?? '');
  if (word === 'pass' && /^(?:first|second|one|single|render|proxy|fastcgi)$/.test(before ?? '')) {
    return false;
  }
  return SECRET_WORD.test(word);
}

/** Whether a name ends in a word such as `region` or `id`, which says that its value is no secret. */
export function namesAnAspect(name: string): boolean {
  return ASPECTS.has(nameWords(name).at(-1) ?? '');
}

export function namesPassword(name: string): boolean {
  return /pass|pw|pin$/i.test(name);
}

export function certaintyOf(name: string): Certainty | undefined {
  if (name.length > 120 || name === 'PWD' || name === 'OLDPWD' || !NAME_HINT.test(name)) return;

  const words = nameWords(name);
  const sure = words.findLastIndex(isSecretWord);
  const at = sure >= 0 ? sure : words.findLastIndex((word) => DOUBTFUL_WORDS.has(word));
  const after = words.slice(at + 1);
  if (at < 0 || after.some((word) => ASPECTS.has(word))) return undefined;
  if (NOT_A_VALUE.has(words[at - 1] ?? '') || NOT_A_VALUE.has(words[0] ?? '')) return undefined;
  const isSubject = after.every((word) => QUALIFIERS.has(word));
  const isConstant = /(?:^|\.)[A-Z\d]+(?:_[A-Z\d]+)+$/.test(name);
  if (sure >= 0) return isSubject || isConstant || after[0] === 'for' ? 'sure' : 'maybe';
  if (!isSubject) return undefined;
  const isOwned = at > 0 && /^(?:salt|pepper|pin|pat)$/.test(words[at] ?? '');
  const isServiceKey = isConstant && words[at] === 'key' && !LOOKUP_KEYS.has(words[at - 1] ?? '');
  return isOwned || isServiceKey ? 'sure' : 'maybe';
}
