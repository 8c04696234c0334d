import type { Model, TokenUsage } from '../../src/models/model-port';
import type { Meter } from './result';

export function emptyMeter(): Meter {
  return { usage: { calls: 0, inputTokens: 0, outputTokens: 0 }, replies: [] };
}

/** The same model, with another way to chat. */
export function withChat(model: Model, chat: Model['chat']): Model {
  return {
    name: model.name,
    destination: model.destination,
    get contextTokens() {
      return model.contextTokens;
    },
    chat,
  };
}

/** The same model, writing its usage and its raw replies into the meter. */
export function metered(model: Model, { usage, replies }: Meter): Model {
  return withChat(model, async (request) => {
    const onUsage = (used: TokenUsage): void => {
      usage.calls += used.calls;
      usage.inputTokens += used.inputTokens;
      usage.outputTokens += used.outputTokens;
      request.onUsage?.(used);
    };
    const text = await model.chat({ ...request, onUsage });
    replies.push({ name: request.format.name, text });
    return text;
  });
}
