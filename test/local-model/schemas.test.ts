import { beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { quickReplySchema } from '../../src/interviewers/model/quick-prompt';
import * as replies from '../../src/interviewers/model/reply-schemas';
import { createEndpointModel } from '../../src/models/endpoint-model';
import { toPortableSchema } from '../../src/models/portable-schema';
import { askStructured } from '../../src/models/structured-reply';
import { installEverything, MODEL, startServer } from './servers';

const SERVERS = ['Ollama', 'llama.cpp'];
const SCHEMAS = {
  opening: replies.openingReplySchema('brownfield'),
  assessment: replies.assessmentReplySchema('brownfield'),
  draft: replies.draftReplySchema,
  examination: replies.examinationReplySchema,
  stand_in: replies.standInReplySchema,
  sketch: replies.sketchReplySchema,
  explanation: replies.explanationReplySchema,
  gauging: quickReplySchema,
};

beforeAll(installEverything);

const modelOn = async (server) =>
  createEndpointModel({ baseUrl: await startServer(server, 8192), model: MODEL });

/** The prompt names no field, so only a schema that the server enforces can put one in the reply. */
async function firstField(model, name, schema) {
  const enough = new AbortController();
  let field;
  const onText = (text) => {
    field ??= /^\s*\{\s*"([^"]*)"/.exec(text)?.[1];
    if (field !== undefined) enough.abort();
  };
  const messages = [{ role: 'user', content: 'Say hello.' }];
  const request = { messages, format: { name, schema }, signal: enough.signal, onText };
  await model.chat(request).catch((error) => {
    if (!enough.signal.aborted) throw error;
  });
  return field;
}

test.each(SERVERS)('%s takes and enforces each schema of an interview', async (server) => {
  const model = await modelOn(server);
  for (const [name, reply] of Object.entries(SCHEMAS)) {
    const schema = toPortableSchema(reply);
    expect(await firstField(model, name, schema), name).toBe(schema.required[0]);
  }
});

test.each(SERVERS)('%s: a reply that repeats itself is stopped', async (server) => {
  const line = 'The quick brown fox jumps over the lazy dog. ';
  const model = await modelOn(server);
  let longest = 0;
  // Each turn gets the same prompt, cold, so that a repair cannot talk the model out of its loop.
  const stubborn = {
    name: model.name,
    destination: model.destination,
    contextTokens: model.contextTokens,
    chat: (request) =>
      model.chat({
        ...request,
        messages: [{ role: 'user', content: `Repeat this:\n{"text":"${line.repeat(40)}` }],
        temperature: 0,
        onText(text) {
          longest = Math.max(longest, text.length);
          request.onText(text);
        },
      }),
  };
  const { signal } = new AbortController();
  const schema = z.object({ text: z.string() });
  const reply = askStructured(stubborn, { name: 'text', messages: [], schema, signal });
  await expect(reply).rejects.toMatchObject({ kind: 'looping' });
  expect(longest).toBeLessThan(2000);
});
