import type { ChatMessage } from './model-port';

const TOKENS_PER_MESSAGE = 4;

/** A guess: four ASCII characters to a token, two of Greek or Cyrillic, one of CJK. */
export function estimateTokens(text: string): number {
  let quarters = text.length;
  for (const [run] of text.matchAll(/[\x80-\uffff]+/g)) {
    for (let index = 0; index < run.length; index++)
      quarters += run.charCodeAt(index) < 0x800 ? 1 : 3;
  }
  return Math.ceil(quarters / 4);
}

export function estimatePromptTokens(messages: ChatMessage[]): number {
  return messages.reduce(
    (sum, { content }) => sum + estimateTokens(content) + TOKENS_PER_MESSAGE,
    0,
  );
}
