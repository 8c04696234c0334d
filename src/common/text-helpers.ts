/** Folds case, spacing and typographic quotes, which a model changes when it quotes. */
export function normaliseText(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

export function isSameText(a: string, b: string): boolean {
  return normaliseText(a) === normaliseText(b);
}

export function containsQuote(text: string, quote: string): boolean {
  const wanted = normaliseText(quote);
  return wanted !== '' && normaliseText(text).includes(wanted);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** One line of at most `length` characters, cut between code points. */
export function truncate(text: string, length: number): string {
  const line = oneLine(text);
  if (line.length <= length) return line;
  const kept = line.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '');
  return `${kept.trimEnd()}…`;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** Such as "a, b and 3 more". */
export function listSome(names: readonly string[], most = 5): string {
  const rest = names.length > most ? ` and ${names.length - most} more` : '';
  return names.slice(0, most).join(', ') + rest;
}

export function withoutAccents(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}
