import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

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

/** Gives every page the script that loads again whatever did not arrive. */
export function firstScript(): AstroIntegration {
  return {
    name: 'first-script',
    hooks: {
      'astro:config:setup': async ({ injectScript }) => injectScript('head-inline', await bundle()),
    },
  };
}
