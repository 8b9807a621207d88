import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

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

/** Vite passes each `import()` to this helper, so the source needs no wrapper of its own. */
const retryImports: Plugin = {
  name: 'retry-imports',
  enforce: 'post',
  applyToEnvironment: (environment) => environment.name === 'client',
  transform: (code, id) =>
    id === '\0vite/preload-helper.js'
      ? `${code.replace('export const __vitePreload', 'const once')};
        export const __vitePreload = (...given) => solvableLoad(() => once(...given));`
      : null,
};

/** Gives every page the script that loads again whatever did not arrive. */
export function firstScript(): AstroIntegration {
  return {
    name: 'first-script',
    hooks: {
      'astro:config:setup': async ({ injectScript, updateConfig }) => {
        injectScript('head-inline', await bundle());
        updateConfig({ vite: { plugins: [retryImports] } });
      },
    },
  };
}
