import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/local-model/**/*.test.ts'],
    reporters: ['verbose'],
    fileParallelism: false,
    testTimeout: 1_800_000,
    // A first run installs the servers and fetches the model in a hook.
    hookTimeout: 1_800_000,
  },
});
