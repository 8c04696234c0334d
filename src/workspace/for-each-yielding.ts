import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

/** Visits every entry, and lets the event loop run between short slices of that work. */
export async function forEachYielding<Entry>(
  entries: Iterable<Entry>,
  signal: AbortSignal | undefined,
  visit: (entry: Entry) => void,
): Promise<void> {
  signal?.throwIfAborted();
  let sliceEnd = Date.now() + SLICE_MS;
  for (const entry of entries) {
    visit(entry);
    if (Date.now() < sliceEnd) continue;
    await setImmediate();
    signal?.throwIfAborted();
    sliceEnd = Date.now() + SLICE_MS;
  }
}
