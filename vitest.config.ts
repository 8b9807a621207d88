import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { generatedModules } from './scripts/build/generated-modules.ts';

// Packing builds the whole site, so that test runs only when asked for: `--mode package`.
export default defineConfig(({ mode }) => ({
  plugins: [generatedModules()],
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  test: {
    include: [mode === 'package' ? 'tests/package/*.check.ts' : 'tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed-fast-check.ts'],
    testTimeout: 120_000,
  },
}));
