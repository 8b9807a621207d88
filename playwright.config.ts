import { defineConfig } from '@playwright/test';
import { generateModules } from './scripts/build/generated-modules.ts';

generateModules();

const port = Number(process.env.TEST_PORT ?? 4391);
const address = `http://127.0.0.1:${port}${process.env.BASE || '/'}`;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: 2,
  // A shared machine can stall. A test that needed its second try is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    baseURL: address,
    reducedMotion: 'reduce',
    // Half a second less for each test. Storage, routes and init scripts are still cleared.
    reuseContext: true,
    // It would answer in place of a test's routes. offline.spec.ts has it on.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    // The same server under a name that is not localhost, which a browser does not trust.
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ['--host-resolver-rules=MAP school.test 127.0.0.1', '--no-proxy-server'],
    },
  },
  webServer: { command: `node scripts/serve-for-tests.ts ${port}`, url: address },
});
