import { setTimeout as sleep } from 'node:timers/promises';
import { ModelFailure, type ModelIdentity, type ModelFailureKind } from './model-failure';
import type { ModelCallOptions } from './model-port';
import { SilenceWatch, type SilenceOptions } from './silence-watch';

export interface RetryOptions extends Pick<SilenceOptions, 'idleTimeoutMs'> {
  /** The wait before the first retry, where the provider names none. It doubles each time. */
  retryDelayMs?: number;
}

export interface RequestAttempt {
  /** Aborts on a cancel, on a stall, and when the attempt is over. */
  signal: AbortSignal;
  watch: SilenceWatch;
}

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

/** How a gateway gives up on a model that is still thinking. */
const GATEWAY_FAILURES: ModelFailureKind[] = ['cut', 'unavailable'];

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
      const statusText = error.facts.mayBeBilled ? undefined : TRANSIENT_FAILURES[error.kind];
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
  const own = new AbortController();
  const signal = AbortSignal.any([options.signal, own.signal]);
  const aborted = new Promise<never>((_resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
  });
  const watch = new SilenceWatch(identity, options, (failure) => own.abort(failure));
  try {
    return await Promise.race([aborted, run({ signal, watch })]);
  } catch (error) {
    const isFromGateway = error instanceof ModelFailure && GATEWAY_FAILURES.includes(error.kind);
    if (!isFromGateway || !watch.isLongWait) throw error;
    throw new ModelFailure(error.kind, identity, { ...error.facts, mayBeBilled: true });
  } finally {
    watch.stop();
    own.abort();
  }
}

/** Calls `report` once: when the work ends, or at the moment of an abort, before its caller hears. */
export async function withFinalReport<T>(
  signal: AbortSignal,
  report: () => void,
  work: () => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  signal.addEventListener('abort', report);
  try {
    return await work();
  } finally {
    signal.removeEventListener('abort', report);
    if (!signal.aborted) report();
  }
}
