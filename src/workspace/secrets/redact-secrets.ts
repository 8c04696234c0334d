const MASK = '[redacted]';

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{1,40}-----|$)/g;

const TOKENS = [
  /\b(?:sk|rk)[-_](?=[\w-]{0,200}\d)[\w-]{20,}/g,
  /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|pypi-Ag|AIza|ya29\.|whsec_)[\w-]{16,}/g,
  /\b(?:npm|hf|gsk)_[A-Za-z0-9]{30,}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(?<=hooks\.slack\.com\/services\/)[\w/]+/g,
];

const SECRET_WORD = String.raw`(?:secret|token|passw(?:or)?d|pwd|(?:api|access|account|private|secret)[_-]?key)`;

/** In each, the first group is kept and the second is the secret. */
const SETTINGS = [
  /(:\/\/[^\s:/@"']{0,100}:)([^\s/"']{1,200})(?=@)/g,
  /(\b(?:Bearer|Basic) )((?=[\w.~+/=-]{0,200}\d)[\w.~+/=-]{16,})/g,
  new RegExp(
    String.raw`(${SECRET_WORD}["']?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}["'])([^\s"']{6,})(?=["'])`,
    'gi',
  ),
  new RegExp(
    String.raw`(${SECRET_WORD}(?:=|: | = |>))((?=[\w+/=!@#%-]{0,200}\d)[\w+/=!@#%-]{6,})(?![\w.(])`,
    'gi',
  ),
];

/** The version of a package such as jsonwebtoken, or the name of a variable that holds the secret. */
const HARMLESS = /^(?:[~^<>=v]{0,2}\d+\.[\dx*]|\$[{(A-Z]|\{\{|workspace:|latest$)/;

/** Masks what looks like a key or a password. Every line keeps its number. */
export function redactSecrets(text: string): string {
  let masked = text.replace(PRIVATE_KEY, (block) => block.replace(/[^\r\n]+/g, MASK));
  for (const pattern of TOKENS) masked = masked.replace(pattern, MASK);
  for (const pattern of SETTINGS) {
    masked = masked.replace(pattern, (whole, kept: string, secret: string) =>
      HARMLESS.test(secret) ? whole : kept + MASK,
    );
  }
  return masked;
}

/** `path` is the file that the text comes from. Without it, the text is prose or output. */
export type SecretMasker = (text: string, path?: string) => string;
