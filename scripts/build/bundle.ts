import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

/** One minified script, from a file in `src/`. Each of `values` replaces a global of that name. */
export async function bundle(path: string, values: Record<string, unknown> = {}): Promise<string> {
  const entry = fileURLToPath(new URL(`../../src/${path}`, import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    define: Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    build: { write: false, target: 'es2022', lib: { entry, formats: ['iife'], name: '_' } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
