import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    include: ['test/unit/**/*.test.{ts,tsx}'],
    globalSetup: ['test/support/build.mjs'],
    // Many tests wait for a process, so the default's spare core would only stand idle.
    maxWorkers: availableParallelism(),
    // A guard against hangs, loose enough for property tests on a busy machine.
    testTimeout: 60_000,
  },
});
