import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    include: ['test/unit/**/*.test.{ts,tsx}'],
    globalSetup: ['test/support/build.mjs'],
    // A guard against hangs, loose enough for property tests on a busy machine.
    testTimeout: 60_000,
  },
});
