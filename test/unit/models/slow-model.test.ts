import type { ServerResponse } from 'node:http';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { createEndpointModel } from '../../../src/models/endpoint-model';
import { SilenceWatch } from '../../../src/models/silence-watch';
import { delta, fault, sendEvent, startEndpoint } from '../../support/endpoint';

const OK = '{"ok":true}';
const MINUTE = 60_000;

// The sockets are real, and only the clock is not.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function turnsUntil(isDone: () => boolean) {
  while (!isDone()) await new Promise(setImmediate);
}

/** A call whose first request the test answers by hand. Any later one succeeds. */
async function startCall(idleTimeoutMs?: number) {
  const held: ServerResponse[] = [];
  const { baseUrl, requests, close } = await startEndpoint(() =>
    held.length === 0 ? fault.manual((response) => held.push(response)) : OK,
  );
  onTestFinished(close);
  const heard = vi.spyOn(SilenceWatch.prototype, 'noteBytes');
  const [onProgress, onUsage, cancel] = [vi.fn(), vi.fn(), new AbortController()];
  const outcome = createEndpointModel({ baseUrl, model: 'm', idleTimeoutMs, retryDelayMs: 0 })
    .chat({
      messages: [{ role: 'user', content: 'hi' }],
      format: { name: 'reply', schema: {} },
      ...{ signal: cancel.signal, onProgress, onUsage },
    })
    .catch((error: unknown) => error);
  await turnsUntil(() => held.length > 0);
  const [response] = held;

  /** Sends an event, or else a keep-alive comment, and waits until the client has read it. */
  async function send(event?: object) {
    heard.mockClear();
    if (event) sendEvent(response, event);
    else response.write(': PROCESSING\n\n');
    await turnsUntil(() => heard.mock.calls.length > 0);
    await new Promise(setImmediate);
  }

  function finish() {
    sendEvent(response, delta({ content: OK }, 'stop'));
    response.end();
    return outcome;
  }

  return { response, send, finish, outcome, requests, onProgress, onUsage, cancel };
}

it.each([
  ['nothing', undefined],
  ['an empty first chunk', delta({ role: 'assistant', content: '' })],
  ['some reasoning', delta({ reasoning: 'First,' })],
])('a model may think for nine minutes after %s, and the user is told', async (_name, event) => {
  const { send, finish, requests, onProgress } = await startCall();
  if (event) await send(event);
  vi.advanceTimersByTime(9 * MINUTE);
  expect(await finish()).toBe(OK);
  expect(requests).toHaveLength(1);
  expect(onProgress.mock.calls.flat()).toEqual([
    'Still waiting for m, which may be thinking',
    'm is replying',
  ]);
});

it.each([
  [undefined, 10 * MINUTE],
  [5000, 5000],
])('with the idle timeout %s, a silent call ends at %i ms and is not repeated', async (set, ms) => {
  const { outcome, requests, onUsage } = await startCall(set);
  vi.advanceTimersByTime(ms);
  expect(await outcome).toMatchObject({ kind: 'no-reply' });
  expect(requests).toHaveLength(1);
  expect(onUsage).toHaveBeenCalledExactlyOnceWith({ calls: 1, inputTokens: 5, outputTokens: 0 });
});

it('keep-alive comments count as life', async () => {
  const { send, finish, requests } = await startCall(5000);
  for (let count = 0; count < 10; count++) {
    await send();
    vi.advanceTimersByTime(4000);
  }
  expect(await finish()).toBe(OK);
  expect(requests).toHaveLength(1);
});

it('keep-alive comments alone do not last for ever', async () => {
  const { send, outcome } = await startCall();
  for (let count = 0; count < 6; count++) {
    await send();
    vi.advanceTimersByTime(5 * MINUTE);
  }
  expect(await outcome).toMatchObject({ kind: 'no-reply' });
});

it('a reply that stalls for two minutes is asked for again, and the user is told', async () => {
  const { send, outcome, onProgress, onUsage } = await startCall();
  await send(delta({ content: '{"ok":' }));
  vi.advanceTimersByTime(2 * MINUTE);
  expect(await outcome).toBe(OK);
  expect(onProgress).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('went silent'));
  expect(onUsage).toHaveBeenCalledTimes(2);
});

it.each([
  ['a 504', fault.status(504), 'unavailable'],
  ['a cut', fault.cut(), 'cut'],
])(
  'a call that a gateway ends with %s after a long wait is not repeated',
  async (_name, end, kind) => {
    const { response, outcome, requests } = await startCall();
    vi.advanceTimersByTime(MINUTE);
    end.write(response);
    expect(await outcome).toMatchObject({
      kind,
      message: expect.stringContaining('may be billed'),
    });
    expect(requests).toHaveLength(1);
  },
);

it('a cancel ends the wait, closes the connection and counts the call at once', async () => {
  const { response, outcome, onUsage, cancel } = await startCall();
  vi.advanceTimersByTime(MINUTE);
  cancel.abort('stop');
  expect(onUsage).toHaveBeenCalledOnce();
  expect(await outcome).toBe('stop');
  await turnsUntil(() => response.destroyed);
  expect(onUsage).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});
