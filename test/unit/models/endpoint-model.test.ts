import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createEndpointModel, type EndpointOptions } from '../../../src/models/endpoint-model';
import { listEndpointModels } from '../../../src/models/list-endpoint-models';
import { allowedHeaders } from '../../../src/models/endpoint-client';
import type { ChatRequest } from '../../../src/models/model-port';
import { createEndpointSource, matchModelId } from '../../../src/models/model-source';
import { delta, fault, startEndpoint, type Answer } from '../../support/endpoint';

const KEY = 'test-key-123';
const OK = '{"ok":true}';

async function serve(...args: Parameters<typeof startEndpoint>) {
  const endpoint = await startEndpoint(...args);
  onTestFinished(() => endpoint.close());
  return endpoint;
}

/** The last answer is repeated. */
async function setUp(answers: Answer[], options: Partial<EndpointOptions> = {}) {
  let next = 0;
  const endpoint = await serve(() => answers[Math.min(next++, answers.length - 1)] ?? '');
  const model = createEndpointModel({
    baseUrl: endpoint.baseUrl,
    model: 'm',
    apiKey: KEY,
    retryDelayMs: 0,
    ...options,
  });
  const chat = (extra: Partial<ChatRequest> = {}) =>
    model.chat({
      messages: [{ role: 'user', content: 'hi' }],
      format: { name: 'reply', schema: { type: 'object' } },
      signal: new AbortController().signal,
      ...extra,
    });
  return { model, chat, requests: endpoint.requests };
}

const error = (status: number, fields: object, headers = {}) =>
  fault.status(status, { error: fields }, headers);

afterEach(() => vi.unstubAllEnvs());

describe('a request', () => {
  it('asks for a strict schema, with no token cap and no vendor field', async () => {
    const { chat, requests } = await setUp([OK]);
    expect(await chat()).toBe(OK);
    expect(requests[0]?.body).toEqual({
      model: 'm',
      messages: [{ role: 'user', content: 'hi' }],
      stream: true,
      stream_options: { include_usage: true },
      response_format: {
        type: 'json_schema',
        json_schema: { name: 'reply', schema: { type: 'object' }, strict: true },
      },
    });
  });

  it.each(['temperature', 'stream_options', 'response_format'])(
    'drops a refused %s, and remembers',
    async (field) => {
      const { chat, requests } = await setUp([
        error(400, { message: `Unsupported: ${field}` }),
        OK,
      ]);
      await chat({ temperature: 0 });
      await chat({ temperature: 0 });
      expect(requests.map(({ body }) => field in body)).toEqual([true, false, false]);
    },
  );

  it.each([
    ['gemini-3-pro-preview', undefined],
    ['google/gemini-3.1-flash', undefined],
    ['models/gemini-flash-latest', undefined],
    ['gemini-2.5-pro', 0.1],
    ['gemma-3', 0.1],
  ])('to %s has the temperature %s', async (model, sent) => {
    const { chat, requests } = await setUp([OK], { model });
    await chat({ temperature: 0.1 });
    expect(requests[0]?.body.temperature).toBe(sent);
  });

  it.each([KEY, undefined])('takes nothing from OPENAI_* variables (key: %s)', async (apiKey) => {
    for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
      vi.stubEnv(`OPENAI_${name}`, 'leak');
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'Authorization: Bearer leak\nX-Extra: leak');
    const { chat, requests } = await setUp([OK], { apiKey });
    await chat();
    expect(JSON.stringify(requests)).not.toMatch(/leak|stainless/);
    expect(requests[0]?.headers.authorization).toBe(apiKey && `Bearer ${apiKey}`);
  });

  it('follows a redirect within the origin, and none out of it', async () => {
    const other = await serve(() => OK);
    const within = fault.status(307, '', { location: '/v1/chat/completions/' });
    expect(await (await setUp([within, OK])).chat()).toBe(OK);
    const { chat } = await setUp([
      fault.status(307, '', { location: `${other.baseUrl}/chat/completions` }),
    ]);
    await expect(chat()).rejects.toMatchObject({ kind: 'redirected' });
    expect(other.requests).toEqual([]);
  });

  it.each([
    '',
    'localhost:1234',
    'ftp://localhost',
    `http://me:${KEY}@localhost`,
    `http://localhost/?key=${KEY}`,
  ])('refuses the base URL "%s"', (baseUrl) => {
    const create = () => createEndpointModel({ baseUrl, model: 'm' });
    expect(create).toThrow('The base URL');
    expect(create).not.toThrow(KEY);
  });

  it('refuses a key that cannot be a header, without showing it', () => {
    const create = () =>
      createEndpointModel({ baseUrl: 'http://localhost', model: 'm', apiKey: `${KEY}\nx` });
    expect(create).toThrow('The API key holds');
    expect(create).not.toThrow(KEY);
  });
});

describe('a reply', () => {
  it.each([
    [
      'LM Studio puts the JSON in reasoning_content',
      fault.events(delta({ content: '', reasoning_content: OK }, 'stop')),
    ],
    ['a server ignores stream', fault.status(200, { choices: [{ message: { content: OK } }] })],
    ['a server names no finish reason', fault.events(delta({ content: OK }))],
    [
      'Azure starts with empty choices',
      fault.events({ choices: [] }, delta({ content: OK }, 'stop')),
    ],
    [
      'content comes as parts',
      fault.events(delta({ content: [{ type: 'thinking' }, { text: OK }] }, 'stop')),
    ],
  ])('is read when %s', async (_name, answer) => {
    expect(await (await setUp([answer])).chat()).toBe(OK);
  });

  it('gives the usage of a last chunk with empty choices, and warns once when Ollama drops text', async () => {
    const usage = { choices: [], usage: { prompt_tokens: 4096, completion_tokens: 5 } };
    const { chat } = await setUp([fault.events(delta({ content: OK }, 'stop'), usage)]);
    const [onUsage, onNotice] = [vi.fn(), vi.fn()];
    await chat({ onUsage, onNotice });
    expect(onUsage).toHaveBeenCalledExactlyOnceWith({
      calls: 1,
      inputTokens: 4096,
      outputTokens: 5,
    });
    expect(onNotice).not.toHaveBeenCalled();
    const messages = [{ role: 'user' as const, content: 'word '.repeat(5000) }];
    await chat({ messages, onNotice });
    await chat({ messages, onNotice });
    expect(onNotice).toHaveBeenCalledExactlyOnceWith(
      expect.stringContaining('OLLAMA_CONTEXT_LENGTH'),
    );
  });
});

describe('a fault', () => {
  const daily = [
    { error: { code: 429, details: [{ quotaId: 'GenerateRequestsPerDayPerProject' }] } },
  ];
  const perMinute = [
    {
      error: {
        message: 'You exceeded your current quota',
        details: [{ quotaId: 'RequestsPerMinute' }],
      },
    },
  ];

  it.each([
    ['a 401 that quotes the key', error(401, { message: `Bad key ${KEY}` }), 'wrong-key'],
    [
      "Gemini's 400 array for a wrong key",
      fault.status(400, [{ error: { message: 'API key not valid.' } }]),
      'wrong-key',
    ],
    ['a 400 that echoes the key', error(400, { message: `Odd header ${KEY}` }), 'rejected'],
    ['a 402', error(402, {}), 'quota'],
    ['a 403', error(403, {}), 'no-permission'],
    [
      "Ollama's missing model",
      error(404, { message: 'model "m" not found, try pulling it' }),
      'unknown-model',
    ],
    ['a bare 404', fault.status(404, '404 page not found'), 'wrong-address'],
    ["OpenAI's insufficient_quota", error(429, { code: 'insufficient_quota' }), 'quota'],
    ['an exhausted credit balance', error(429, { code: 'credit_balance_exhausted' }), 'quota'],
    ['a usage limit', error(429, { code: 'organization_usage_limit_exceeded' }), 'quota'],
    ['a spend limit', error(429, { code: 'enforced_spend_limit_reached' }), 'quota'],
    ["Gemini's daily quota", fault.status(429, daily), 'quota'],
    ['a Retry-After of an hour', error(429, {}, { 'retry-after': '3600' }), 'rate-limit'],
    ["OpenRouter's error in a 200", error(200, { code: 402, message: 'No credits' }), 'quota'],
    [
      "OpenRouter's error mid-stream",
      fault.events(delta({ content: '{' }), { error: { code: 402 } }),
      'quota',
    ],
    [
      "LM Studio's string error",
      fault.status(200, { error: 'Unexpected endpoint or method.' }),
      'wrong-address',
    ],
    [
      "a proxy's HTML with a 200",
      fault.status(200, '<html>Sign in', { 'content-type': 'text/html' }),
      'wrong-address',
    ],
    ['finish reason length', fault.events(delta({ content: OK }, 'length')), 'truncated'],
    ['finish reason content_filter', fault.events(delta({}, 'content_filter')), 'refusal'],
    ['a refusal', fault.events(delta({ refusal: 'No.' }, 'stop')), 'refusal'],
    [
      'endless reasoning',
      fault.events(delta({ reasoning: 'x'.repeat(2_200_000) })),
      'reply-too-large',
    ],
    ['reasoning in a circle', fault.events(delta({ reasoning: 'Wait. '.repeat(200) })), 'looping'],
    ['an endless body', fault.status(200, 'x'.repeat(9_000_000)), 'reply-too-large'],
  ])('is not retried: %s', async (_name, answer, kind) => {
    const { chat, requests } = await setUp([answer]);
    const failure: unknown = await chat().catch((thrown: unknown) => thrown);
    expect(failure).toMatchObject({ kind });
    expect(String(failure) + JSON.stringify(failure)).not.toContain(KEY);
    expect(requests).toHaveLength(1);
  });

  it.each([
    ['a 408', fault.status(408), 'unavailable'],
    ['a 500', fault.status(500), 'unavailable'],
    ["Anthropic's 529", error(529, { type: 'overloaded_error' }), 'unavailable'],
    ["OpenAI's rate_limit_exceeded", error(429, { code: 'rate_limit_exceeded' }), 'rate-limit'],
    ["Gemini's quota for a minute", fault.status(429, perMinute), 'rate-limit'],
    ['finish reason error', fault.events(delta({}, 'error')), 'unavailable'],
    ['a cut before the headers', fault.cut(), 'cut'],
    ['a cut stream', fault.cut('{"ok":'), 'cut'],
    ['a stream that ends early and quietly', fault.events(delta({ content: '{"ok":' })), 'cut'],
  ])('is retried twice: %s', async (_name, answer, kind) => {
    const { chat, requests } = await setUp([answer, answer, answer, answer, OK]);
    await expect(chat()).rejects.toMatchObject({ kind });
    expect(requests).toHaveLength(3);
    expect(await chat()).toBe(OK);
  });

  it('is no network when the server has stopped', async () => {
    const endpoint = await startEndpoint(() => OK);
    await endpoint.close();
    await expect(listEndpointModels(endpoint)).rejects.toMatchObject({ kind: 'no-network' });
  });

  it("rejects with the signal's reason on a cancel, mid-stream or while honouring Retry-After", async () => {
    const { chat } = await setUp([fault.stall(OK), error(429, {}, { 'retry-after': '30' })]);
    const [streaming, waiting] = [new AbortController(), new AbortController()];
    await expect(
      chat({ signal: streaming.signal, onText: () => streaming.abort('stop') }),
    ).rejects.toBe('stop');
    await expect(
      chat({ signal: waiting.signal, onProgress: (news) => waiting.abort(news) }),
    ).rejects.toContain('in 30 s');
  });
});

describe("OpenRouter's 402 for low credit", () => {
  const affords = (tokens: number) =>
    error(402, {
      code: 402,
      message: `This request requires more credits, or fewer max_tokens. You requested up to 65536 tokens, but can only afford ${tokens}.`,
    });

  it('is sent again with that cap, which is not remembered', async () => {
    const { chat, requests } = await setUp([affords(3919), OK]);
    const onNotice = vi.fn();
    expect(await chat({ onNotice })).toBe(OK);
    await chat();
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([undefined, 3919, undefined]);
    expect(onNotice).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('credit'));
  });

  it('keeps the cap when a field is refused too', async () => {
    const { chat, requests } = await setUp([
      affords(3919),
      error(400, { message: 'No schema' }),
      OK,
    ]);
    expect(await chat()).toBe(OK);
    expect(requests[2]?.body.max_tokens).toBe(3919);
  });

  it.each([
    ['the cap is too small to be of use', [affords(222)], 1],
    ['the cap is refused too', [affords(5000), affords(4000)], 2],
    [
      'the cap cuts the reply off',
      [affords(5000), fault.events(delta({ content: OK }, 'length'))],
      2,
    ],
  ])('is a lack of credit when %s', async (_name, answers, calls) => {
    const { chat, requests } = await setUp(answers);
    await expect(chat()).rejects.toMatchObject({ kind: 'quota' });
    expect(requests).toHaveLength(calls);
  });
});

describe('the context', () => {
  it.each([
    ['https://api.openai.com/v1', 128_000],
    ['http://127.0.0.1:11434/v1', 8192],
    ['http://localhost:1234/v1', 8192],
    ['http://localhost:8080/v1', 32_768],
  ])('at %s is assumed to be %i', (baseUrl, tokens) => {
    expect(createEndpointModel({ baseUrl, model: 'm' }).contextTokens).toBe(tokens);
  });

  it.each([
    [
      'OpenAI',
      { code: 'context_length_exceeded', message: 'maximum context length is 8000 tokens' },
      8000,
    ],
    ['llama.cpp', { type: 'exceed_context_size_error', n_ctx: 4096 }, 4096],
    ['Anthropic', { message: 'prompt is too long: 30000 tokens > 20000 maximum' }, 20_000],
    ['a server that names no size', { code: 'context_length_exceeded' }, 2048],
  ])('is learnt from the error of %s', async (_name, fields, tokens) => {
    const { chat, model } = await setUp([error(400, fields)]);
    await expect(chat()).rejects.toMatchObject({ kind: 'context-too-small' });
    expect(model.contextTokens).toBe(tokens);
  });
});

describe('the model list', () => {
  const ids = ['claude-opus-4-20250514', 'claude-opus-4-5', 'gemini-pro', 'llama3.2:3b'];

  it('leaves out models that are not for chat', async () => {
    const endpoint = await serve(() => OK, { models: ['a', 'text-embedding-3-small', 'tts-1'] });
    expect(await listEndpointModels(endpoint)).toEqual(['a']);
  });

  it("uses Anthropic's own headers there, and the bearer token for chat", () => {
    const headers = (path: string) =>
      Object.keys(allowedHeaders(new URL(path, 'https://api.anthropic.com/v1/'), KEY)).slice(2);
    expect(headers('models')).toEqual(['x-api-key', 'anthropic-version']);
    expect(headers('chat/completions')).toEqual(['authorization']);
  });

  it.each([
    ['Opus', 'claude-opus-4-5'],
    ['claude-opus-4-20250514', 'claude-opus-4-20250514'],
    ['llama', 'llama3.2:3b'],
    ['mini', undefined],
    ['', undefined],
  ])('matches "%s" to %s', (name, id) => {
    expect(matchModelId(name, ids, 'other')).toBe(id);
  });

  it('finds a scoring model once, and none where there is no list', async () => {
    const listing = await serve(() => OK, { models: ids });
    const source = createEndpointSource({ baseUrl: listing.baseUrl, model: 'm' });
    expect((await source.find('opus'))?.name).toBe('claude-opus-4-5');
    await source.find('opus');
    expect(listing.listRequests).toHaveLength(1);
    const { baseUrl } = await serve(() => OK, { models: fault.status(404) });
    expect(await createEndpointSource({ baseUrl, model: 'm' }).find('opus')).toBeUndefined();
  });
});
