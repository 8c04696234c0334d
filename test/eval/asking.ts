import type { Message, Model, StructuredRequest } from '../../src/models/model';
import { askStructured } from '../../src/models/structured';

type Request<T> = Pick<StructuredRequest<T>, 'name' | 'schema' | 'faultsOf'> & {
  instructions: string;
  /** Titled parts of the prompt. Empty ones are left out. */
  parts: Record<string, string>;
};

export function ask<T>(model: Model, { instructions, parts, ...request }: Request<T>): Promise<T> {
  const content = Object.entries(parts)
    .filter(([, text]) => text !== '')
    .map(([title, text]) => `${title}:\n${text}`)
    .join('\n\n');
  const messages: Message[] = [
    { role: 'system', content: instructions },
    { role: 'user', content },
  ];
  const { signal } = new AbortController();
  return askStructured(model, { ...request, messages, signal, temperature: 0 });
}
