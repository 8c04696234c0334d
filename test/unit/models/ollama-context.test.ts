import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createEndpointModel } from '../../../src/models/endpoint-model';
import { fitMessages } from '../../../src/models/fit-messages';
import { delta } from '../../support/endpoint';

const OK = '{"ok":true}';
const loadedWith = (tokens) => ({
  models: [
    { name: 'other:latest', context_length: 512 },
    { name: 'small:latest', context_length: tokens },
  ],
});

/** Serves under a path, as behind a proxy. With nothing `loaded`, the list is not found. */
async function setUp(loaded, fingerprint = 'fp_ollama') {
  const paths = [];
  const server = createServer(({ url }, response) => {
    paths.push(url);
    if (url === '/llm/v1/chat/completions') {
      const chunk = { ...delta({ content: OK }, 'stop'), system_fingerprint: fingerprint };
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      return response.end(`data: ${JSON.stringify(chunk)}\n\n`);
    }
    const status = loaded && url === '/llm/api/ps' ? 200 : 404;
    response.writeHead(status, { 'content-type': 'application/json' });
    return response.end(JSON.stringify(loaded ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const baseUrl = `http://127.0.0.1:${server.address().port}/llm/v1`;
  const model = createEndpointModel({ baseUrl, model: 'small', contextTokens: 16_384 });
  const onNotice = vi.fn();
  const chat = (words) =>
    model.chat({
      messages: [{ role: 'user', content: 'abc '.repeat(words) }],
      format: { name: 'reply', schema: { type: 'object' } },
      signal: new AbortController().signal,
      onNotice,
    });
  return { model, chat, onNotice, paths };
}

test('a prompt that Ollama has cut fails, and its real context is learnt', async () => {
  const { model, chat, onNotice } = await setUp(loadedWith(2048));
  await expect(chat(2100)).rejects.toMatchObject({ kind: 'context-too-small' });
  expect(model.contextTokens).toBe(2048);
  expect(await chat(1000)).toBe(OK);
  expect(onNotice).toHaveBeenCalledExactlyOnceWith(
    expect.stringMatching(/only 2048 tokens.*OLLAMA_CONTEXT_LENGTH/),
  );
});

test('a learnt context that nothing fits is forgotten, so that a raised one is found', async () => {
  const loaded = loadedWith(2048);
  const { model, chat } = await setUp(loaded);
  const parts = { system: 'abc '.repeat(2100), before: [], optional: [], after: [] };
  await expect(chat(2100)).rejects.toMatchObject({ kind: 'context-too-small' });
  expect(() => fitMessages(model, parts)).toThrow('context of 2048');
  Object.assign(loaded, loadedWith(8192));
  expect(fitMessages(model, parts)).toHaveLength(2);
  expect(await chat(2100)).toBe(OK);
});

test('a context that is enough is learnt without a notice', async () => {
  const { model, chat, onNotice } = await setUp(loadedWith(8192));
  expect(await chat(2100)).toBe(OK);
  expect(model.contextTokens).toBe(8192);
  expect(onNotice).not.toHaveBeenCalled();
});

test('an Ollama that does not tell its context still answers', async () => {
  const { model, chat } = await setUp(undefined);
  expect(await chat(2100)).toBe(OK);
  expect(model.contextTokens).toBe(16_384);
});

test('no other server is asked', async () => {
  const { chat, paths } = await setUp(loadedWith(2048), 'fp_44709d6fcb');
  expect(await chat(2100)).toBe(OK);
  expect(paths).toEqual(['/llm/v1/chat/completions']);
});
