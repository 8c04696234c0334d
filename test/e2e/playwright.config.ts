import { defineConfig } from '@playwright/test';
import path from 'node:path';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './support/packages.ts',
  outputDir: path.resolve(
    __dirname,
    '../..',
    process.env.DEEP_INTERVIEW_TEST_RESULTS || 'test-results',
  ),
  // Playwright would compile the scripts to CommonJS, which Node then refuses in a .mjs file.
  build: { external: ['**/*.mjs'] },
  forbidOnly: process.env.CI === 'true',
  // A real editor can miss a click while its layout moves. A test that needed this is listed as flaky.
  retries: process.env.CI === 'true' ? 1 : 0,
  workers: 1,
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
