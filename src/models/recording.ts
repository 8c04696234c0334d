import type { ChatRequest, Model } from './model';
import type { ModelSource } from './source';

/** One request, as it left. */
export interface Sent extends Pick<ChatRequest, 'messages' | 'format'> {
  model: string;
  destination: string;
}

export function sentAsText({ model, destination, messages, format }: Sent): string {
  const parts = messages.map(({ role, content }) => `----- ${role}\n${content}`);
  return [
    `===== To ${model} at ${destination}`,
    ...parts,
    `----- reply schema\n${JSON.stringify(format.schema)}`,
  ].join('\n');
}

/** The same models, reporting each request before it goes. */
export function recording(source: ModelSource, onSent: (sent: Sent) => void): ModelSource {
  const wrap = (model: Model): Model => ({
    name: model.name,
    destination: model.destination,
    get contextTokens() {
      return model.contextTokens;
    },
    forgetContext: () => model.forgetContext?.(),
    chat(request) {
      const { messages, format } = request;
      onSent({ model: model.name, destination: model.destination, messages, format });
      return model.chat(request);
    },
  });
  return {
    model: wrap(source.model),
    async find(name) {
      const found = await source.find(name);
      return found && wrap(found);
    },
  };
}
