import { ProblemError } from '../common/problem-error';
import type { ChatMessage, Model } from './model-port';
import { estimateTokens } from './estimate-tokens';

/** The rest of the context is left for the reply. */
export const PROMPT_SHARE = 0.75;

interface Parts {
  system: string;
  before: string[];
  /** Best first. As many go in as fit. */
  optional: string[];
  after: string[];
}

export function fitMessages(
  model: Model,
  { system, before, optional, after }: Parts,
): ChatMessage[] {
  const needed = estimateTokens([system, ...before, ...after].join('\n\n'));
  let room = model.contextTokens * PROMPT_SHARE - needed;
  if (room < 0) {
    const { name, contextTokens } = model;
    // Nothing is sent, so the next try must not rest on a size that may be raised by then.
    model.forgetContext?.();
    throw new ProblemError(
      'context-too-small',
      `This takes about ${needed} tokens, too many for ${name}'s context of ${contextTokens}.`,
      'Choose a model with a larger context, or split the spec.',
    );
  }
  const kept = optional.filter((part) => (room -= estimateTokens(part) + 1) >= 0);
  const content = [...before, ...kept, ...after].filter((part) => part !== '').join('\n\n');
  return [
    { role: 'system', content: system },
    { role: 'user', content },
  ];
}
