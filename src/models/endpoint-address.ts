import { ProblemError } from '../common/problem-error';

const EXAMPLE = 'Give one like https://api.openai.com/v1 or http://localhost:11434/v1.';

/** No message repeats the text: a key pasted into the wrong box must not reach a log. */
export function parseBaseUrl(text: string): URL {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new ProblemError(
      'invalid-setting',
      'The base URL is not an http or https address.',
      EXAMPLE,
    );
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new ProblemError(
      'invalid-setting',
      'The base URL holds a user name, a password, a query or a fragment.',
      `${EXAMPLE} A key is given separately.`,
    );
  }
  url.pathname = url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
  return url;
}

export function isLoopback(url: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
}

/** The key without the space that pasting adds. Undefined when there is none. */
export function parseApiKey(text: string | undefined): string | undefined {
  const key = text?.trim();
  if (!key) return undefined;
  if (/^[\x21-\x7e]+$/.test(key)) return key;
  throw new ProblemError(
    'invalid-setting',
    'The API key holds a space or a character that no key has.',
    'Copy it again from your provider.',
  );
}
