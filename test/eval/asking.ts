import type { ChatMessage, Model, StructuredRequest } from '../../src/models/model-port';
import { askStructured } from '../../src/models/structured-reply';

type Request<T> = Pick<StructuredRequest<T>, 'name' | 'schema' | 'validate'> & {
  instructions: string;
  /** Titled parts of the prompt. Empty ones are left out. */
  parts: Record<string, string>;
};

export function ask<T>(model: Model, { instructions, parts, ...request }: Request<T>): Promise<T> {
  const content = Object.entries(parts)
    .filter(([, text]) => text !== '')
    .map(([title, text]) => `${title}:\n${text}`)
    .join('\n\n');
  const messages: ChatMessage[] = [
    { role: 'system', content: instructions },
    { role: 'user', content },
  ];
  const { signal } = new AbortController();
  return askStructured(model, { ...request, messages, signal, temperature: 0 });
}
