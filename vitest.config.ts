import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Packing builds the whole site, so that test runs only when asked for: `--mode package`.
export default defineConfig(({ mode }) => ({
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  test: {
    include: [mode === 'package' ? 'tests/package/*.check.ts' : 'tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed-fast-check.ts'],
    testTimeout: 120_000,
  },
}));
