import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { generatedModules } from './scripts/build/generated-modules.ts';

// These need the whole site built, so they run only when asked for: `--mode package` or `engines`.
export default defineConfig(({ mode }) => ({
  plugins: [generatedModules()],
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  test: {
    include: [
      ['package', 'engines'].includes(mode) ? `tests/${mode}/*.check.ts` : 'tests/**/*.test.ts',
    ],
    setupFiles: ['tests/support/seed-fast-check.ts'],
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
}));
