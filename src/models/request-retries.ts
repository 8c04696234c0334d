import { setTimeout as sleep } from 'node:timers/promises';
import { ModelFailure, type ModelIdentity, type ModelFailureKind } from './model-failure';
import type { ModelCallOptions } from './model-port';

export interface RetryOptions {
  /** How long the model may stay silent. */
  idleTimeoutMs?: number;
  /** The wait before the first retry, where the provider names none. It doubles each time. */
  retryDelayMs?: number;
}

export interface RequestAttempt {
  /** Aborts on a cancel, on a stall, and when the attempt is over. */
  signal: AbortSignal;
  /** Starts the idle timer, or starts it over. */
  keepAlive: () => void;
}

export const LONGEST_TIMER_MS = 2 ** 31 - 1;
const DEFAULT_IDLE_TIMEOUT_MS = 120_000;
const DEFAULT_RETRY_DELAY_MS = 1000;
const MAX_RETRIES = 2;
/** A longer wait is the user's to choose, so the call fails and names it. */
const MAX_RETRY_WAIT_MS = 60_000;

const TRANSIENT_FAILURES: Partial<Record<ModelFailureKind, string>> = {
  'rate-limit': 'Rate limited',
  unavailable: 'The provider is busy',
  stalled: 'The model went silent',
  cut: 'The connection broke',
};

/** Runs a request again after a fault that may pass. A cancel rejects with the signal's reason. */
export async function withRetries<T>(
  identity: ModelIdentity,
  options: ModelCallOptions & RetryOptions,
  run: (attempt: RequestAttempt) => Promise<T>,
): Promise<T> {
  const { signal, retryDelayMs = DEFAULT_RETRY_DELAY_MS } = options;
  for (let retries = 0; ; retries++) {
    try {
      return await withIdleTimer(identity, options, run);
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof ModelFailure)) throw error;
      const statusText = TRANSIENT_FAILURES[error.kind];
      const waitMs = error.facts.retryAfterMs ?? retryDelayMs * 2 ** retries;
      if (!statusText || retries === MAX_RETRIES || waitMs > MAX_RETRY_WAIT_MS) throw error;
      const when = waitMs > 0 ? ` in ${Math.ceil(waitMs / 1000)} s` : '';
      options.onProgress?.(`${statusText}. Trying again${when} (${retries + 1} of ${MAX_RETRIES})`);
      await sleep(waitMs, undefined, { signal }).catch(() => signal.throwIfAborted());
    }
  }
}

/** Settles on a cancel or a stall even if the request ignores its signal. */
export async function withIdleTimer<T>(
  identity: ModelIdentity,
  options: ModelCallOptions & RetryOptions,
  run: (attempt: RequestAttempt) => Promise<T>,
): Promise<T> {
  options.signal.throwIfAborted();
  const idleMs = Math.min(options.idleTimeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS, LONGEST_TIMER_MS);
  const own = new AbortController();
  const signal = AbortSignal.any([options.signal, own.signal]);
  const aborted = new Promise<never>((_resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
  });
  let timer: NodeJS.Timeout | undefined;

  function keepAlive(): void {
    clearTimeout(timer);
    if (signal.aborted) return;
    timer = setTimeout(() => own.abort(new ModelFailure('stalled', identity)), idleMs);
  }

  try {
    return await Promise.race([aborted, run({ signal, keepAlive })]);
  } finally {
    clearTimeout(timer);
    own.abort();
  }
}
