import type { Message } from './model';

const TOKENS_PER_MESSAGE = 4;

/** A guess: four ASCII characters to a token, two of Greek or Cyrillic, one of CJK. */
export function estimateTokens(text: string): number {
  let quarters = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x80) quarters += 1;
    else if (code < 0x800) quarters += 2;
    else quarters += 4;
  }
  return Math.ceil(quarters / 4);
}

export function estimatePromptTokens(messages: Message[]): number {
  return messages.reduce(
    (sum, { content }) => sum + estimateTokens(content) + TOKENS_PER_MESSAGE,
    0,
  );
}
