const SECRET_NAMES = [
  /^\.env(?:$|[._-])|\.env$|^\.envrc$|^\.dev\.vars$/,
  /\.(?:pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|gpg|tfvars|tfstate|tfstate\.backup|ovpn)$/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)/,
  /^[._](?:netrc|npmrc|yarnrc\.yml|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg)$/,
  // Data files only: credentials.ts is code, and may be what the idea is about.
  /(?:^|[._-])(?:secrets?|credentials?)(?:(?:[._-][\w.-]*)?\.(?:json|ya?ml|toml|ini|xml|txt|csv|conf|properties|enc))?$/,
  /^(?:service[_-]?account.*\.json|auth\.json|kubeconfig|wp-config\.php|local\.settings\.json)$/,
];
const SECRET_NAME = new RegExp(SECRET_NAMES.map(({ source }) => source).join('|'), 'i');
const SECRET_FOLDER = /(?:^|\/)\.(?:ssh|aws|gnupg|kube|secrets)\//i;

export function isSecretFile(relativePath: string): boolean {
  const name = relativePath.slice(relativePath.lastIndexOf('/') + 1);
  return SECRET_NAME.test(name) || SECRET_FOLDER.test(relativePath);
}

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
