import { parse } from 'dotenv';
import { findSecrets } from './find-secrets';
import { isHarmless, looksLikeSecret } from './judge-literal';
import { certaintyOf, namesAnAspect } from './secret-names';
import { wordSet } from './tokenise';

const MIN_LENGTH = 3;

/** Stock passwords. Masking one everywhere would hide ordinary words, and protect nothing. */
const STOCK_VALUES = wordSet(`password pass secret token key admin root user guest test testing dev
  development production local localhost example changeme default postgres mysql mariadb redis mongo
  app api demo`);

const isWorthMasking = (value: string): boolean =>
  value.length >= MIN_LENGTH && !STOCK_VALUES.has(value.toLowerCase()) && !isHarmless(value);

/** A value as programs print it: plain, in a URL, in JSON and in Base64. */
function spellings(value: string): string[] {
  const lines = value.split(/\r?\n/);
  if (lines.length > 1) return lines.map((line) => line.trim()).filter((line) => line.length >= 16);
  const bytes = Buffer.from(value);
  const base64 = value.length >= 8 ? [bytes.toString('base64').replace(/=+$/, '')] : [];
  return [
    value,
    encodeURIComponent(bytes.toString()),
    JSON.stringify(value).slice(1, -1),
    ...base64,
  ];
}

function foundIn(text: string, path?: string): string[] {
  return findSecrets(text, path).map(({ start, end }) => text.slice(start, end));
}

function isSecretSetting(name: string, value: string): boolean {
  const certainty = certaintyOf(name);
  if (certainty === 'sure') return true;
  if (certainty === 'maybe' && value.length >= 8) return true;
  return looksLikeSecret(value) && (!namesAnAspect(name) || /[A-Za-z\d]{20}/.test(value));
}

/** The setting's value, or the secrets inside it, such as a URL's password. */
function secretsOfSetting([name, value]: [string, string]): string[] {
  const isUrl = value.includes('://');
  const inUrl = isUrl ? (value.match(/[\w-]{20,}/g) ?? []).filter((part) => /\d/.test(part)) : [];
  const inside = [...foundIn(value), ...inUrl];
  const decoded = isUrl
    ? inside.map((part) => new URLSearchParams(`v=${part}`).get('v') ?? '')
    : [];
  return [...(isSecretSetting(name, value) ? [value] : []), ...inside, ...decoded];
}

export function secretsInEnvFile(text: string): string[] {
  const settings = Object.entries(parse(text, { fast: true }));
  // With DB_NAME=shop and DB_PASSWORD=shop, "shop" is a word of the project.
  const words = new Set(
    settings
      .filter(([name, value]) => namesAnAspect(name) && /^[a-z_]+$/.test(value))
      .map(([, value]) => value),
  );
  const secrets = settings.flatMap(secretsOfSetting).filter((value) => !words.has(value));
  return secrets.filter(isWorthMasking).flatMap(spellings);
}

export function secretsInCommand(command: string): string[] {
  const settings = Array.from(
    command.matchAll(/(?<!\S)([A-Z_][A-Z\d_]*)=(?:"([^"]*)"|'([^']*)'|([^\s;]+))/g),
    ([, name = '', ...values]): [string, string] => [name, values.join('')],
  );
  const secrets = [...foundIn(command, 'command.sh'), ...settings.flatMap(secretsOfSetting)];
  return secrets.filter(isWorthMasking).flatMap(spellings);
}
