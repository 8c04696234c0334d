import { MAX_REACH } from './expression-literals';
import type { Claim } from './judge-literal';
import { certaintyOf } from './secret-names';
import { startsLine, symbolAt, type Source } from './tokenise';

/** Whether the `kind` nearest to the token says that this is a Kubernetes Secret. */
function isInKubernetesSecret(source: Source, at: number): boolean {
  for (let distance = 1; distance < MAX_REACH; distance++) {
    const kind = [at - distance, at + distance].find((index) => symbolAt(source, index) === 'kind');
    if (kind !== undefined) return symbolAt(source, kind + 2) === 'Secret';
  }
  return false;
}

/** In prose a name may be two words: "API key", "forgot password". */
function nameAt(source: Source, at: number, word: string): string {
  if (source.dialect === 'code' || startsLine(source, at)) return word;
  const before = symbolAt(source, at - 1);
  const isPair = /^keys?$/i.test(word) ? /^\w+$/.test(before) : /^forgot$/i.test(before);
  return isPair ? `${before} ${word}` : word;
}

/** The claim of the token at `at`, if it is a secret's name. */
export function claimAt(source: Source, at: number): Claim | undefined {
  const token = source.tokens[at];
  if (!token || token.kind === 'mark' || token.text.length > 120) return undefined;
  const isKey = /^(?::=?|=>?|\])$/.test(symbolAt(source, at + 1));
  if (isKey && /^(?:data|stringData)$/.test(token.text) && isInKubernetesSecret(source, at)) {
    return { name: 'passwords', certainty: 'sure' };
  }
  // A string is a name when it is a key or a selector, and not when it is a sentence.
  const form = isKey ? /^[^\s=]+(?: [^\s=]+){0,2}$/ : /^[^\s=/]+$/;
  if (token.kind === 'string' && !form.test(token.text)) return undefined;
  const name = nameAt(source, at, token.text);
  const certainty = certaintyOf(name);
  // In prose and in a test runner's output, "pass" is a verb.
  const isVerb = source.dialect === 'text' && /^pass$/i.test(name) && !(isKey && name === 'pass');
  const isSet = symbolAt(source, at + 1) === '=' || symbolAt(source, at - 1) === '--';
  return certainty && { name, certainty: isVerb && !isSet ? 'maybe' : certainty };
}
