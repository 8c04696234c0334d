import type { ChatRequest } from './model-port';
import { mapModels, mapRequests, type ModelSource } from './model-source';

/** One request, as it left. */
export interface SentRequest extends Pick<ChatRequest, 'messages' | 'format'> {
  model: string;
  destination: string;
}

export function formatSentRequest({ model, destination, messages, format }: SentRequest): string {
  const parts = messages.map(({ role, content }) => `----- ${role}\n${content}`);
  return [
    `===== To ${model} at ${destination}`,
    ...parts,
    `----- reply schema\n${JSON.stringify(format.schema)}`,
  ].join('\n');
}

/** The same models, reporting each request before it goes. */
export function withRequestLog(
  source: ModelSource,
  onSent: (sent: SentRequest) => void,
): ModelSource {
  return mapModels(source, (model) =>
    mapRequests(model, (request) => {
      const { messages, format } = request;
      onSent({ model: model.name, destination: model.destination, messages, format });
      return request;
    }),
  );
}
