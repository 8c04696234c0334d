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
