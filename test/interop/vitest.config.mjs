import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/interop/**/*.test.ts'],
    globalSetup: ['test/support/build.mjs'],
    testTimeout: 120_000,
    // A first run installs each tool in a hook.
    hookTimeout: 900_000,
  },
});
