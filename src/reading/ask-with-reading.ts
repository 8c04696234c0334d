import * as z from 'zod';
import { memoize } from '../common/memoize';
import { plural } from '../common/text-helpers';
import { estimatePromptTokens } from '../models/estimate-tokens';
import { PROMPT_SHARE } from '../models/fit-messages';
import type { ChatMessage, Model, StructuredRequest } from '../models/model-port';
import { toPortableSchema } from '../models/portable-schema';
import { askStructured } from '../models/structured-reply';
import type { CodeReader } from './code-reader';
import { readRequestSchema, type ReadRequest } from './read-request';

const NO_STEPS = '# Reading\nYou cannot read any more. Give your final reply, from what is shown.';
/** For the line on the steps, and the blank lines around the material. */
const SPARE_TOKENS = 30;

export interface ReadingRequest<T> extends Omit<StructuredRequest<T>, 'messages'> {
  /**
   * The prompt, which should hold `READING_INSTRUCTIONS`. It is first called with no material, to
   * measure the room that is left.
   */
  messages: (material: string) => ChatMessage[];
  /** Called after each step, so that what was read can be saved. */
  onRead?: () => void | Promise<void>;
}

type Turn<T> = { read: ReadRequest[] } | { reply: T };

const requestsSchema = z.array(readRequestSchema);
const readFieldSchema = z.object({ read: z.union([z.array(z.unknown()), z.looseObject({})]) });

function requestsIn(reply: unknown): ReadRequest[] {
  const read = readFieldSchema.safeParse(reply).data?.read ?? [];
  return requestsSchema.parse([read].flat());
}

/**
 * A provider is sent the reply's own schema with `read` as its first field, because strict modes
 * take no union at the top. The other fields are checked only when `read` is empty.
 */
const turnSchema = memoize((schema: z.ZodType): z.ZodType<Turn<unknown>> => {
  const { properties } = toPortableSchema(schema);
  const read = toPortableSchema(requestsSchema);
  return z
    .unknown()
    .meta({ type: 'object', properties: { read, ...properties } })
    .transform((value, context) => {
      const requests = requestsIn(value);
      if (requests.length > 0) return { read: requests };
      const { data, error } = schema.safeParse(value);
      for (const { path, message } of error?.issues ?? []) {
        context.addIssue({ code: 'custom', path, message });
      }
      return { reply: data };
    });
});

/** A prompt with as much of the material as leaves room for the reply. */
export function messagesWithMaterial(
  model: Model,
  reader: CodeReader,
  messages: (material: string) => ChatMessage[],
): ChatMessage[] {
  const room = model.contextTokens * PROMPT_SHARE - estimatePromptTokens(messages(''));
  return messages(reader.material(room - SPARE_TOKENS));
}

function buildMessages<T>(
  model: Model,
  reader: CodeReader,
  { messages }: ReadingRequest<T>,
): ChatMessage[] {
  const all = messagesWithMaterial(model, reader, messages);
  const steps =
    reader.stepsLeft > 0
      ? `# Reading\nYou have ${plural(reader.stepsLeft, 'step')} left.`
      : NO_STEPS;
  return all.map((message, index) =>
    index === all.length - 1 ? { ...message, content: `${message.content}\n\n${steps}` } : message,
  );
}

/** Like `askStructured`, but the model may first ask to read code, while the reader has steps. */
export async function askWithReading<T>(
  model: Model,
  reader: CodeReader,
  request: ReadingRequest<T>,
): Promise<T> {
  const { signal, onProgress, onPartial, onRead, validate } = request;
  while (reader.stepsLeft > 0) {
    const turn = await askStructured(model, {
      ...request,
      messages: buildMessages(model, reader, request),
      schema: turnSchema(request.schema) as z.ZodType<Turn<T>>,
      validate: (each) => ('reply' in each ? (validate?.(each.reply) ?? []) : []),
      onPartial:
        onPartial &&
        ((partial) => {
          if (requestsIn(partial).length === 0) onPartial(partial);
        }),
    });
    if ('reply' in turn) return turn.reply;
    await reader.read(turn.read, signal, onProgress);
    await onRead?.();
  }
  return askStructured(model, { ...request, messages: buildMessages(model, reader, request) });
}
