import { defineConfig } from '@playwright/test';

const port = Number(process.env.TEST_PORT ?? 4391);
const address = `http://127.0.0.1:${port}${process.env.BASE || '/'}`;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    baseURL: address,
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `node scripts/serve-for-tests.ts ${port}`, url: address },
});
