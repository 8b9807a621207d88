import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

const MODULE = 'virtual:first-script';
const ENTRY = fileURLToPath(new URL('../../src/loading/page/first-script.ts', import.meta.url));

async function bundle(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { write: false, target: 'es2022', lib: { entry: ENTRY, formats: ['iife'], name: '_' } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** The script that loads again whatever did not arrive, as text for the head of each page. */
export function firstScript(): Plugin {
  return {
    name: 'first-script',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: async (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify(await bundle())};` : null,
  };
}
