import type { Plugin } from 'vite';

const HELPER = '\0vite/preload-helper.js';
const RETRYING = 'export const __vitePreload = (load) => solvableLoad(load);';

/**
 * Vite gives each `import()` a list of files to fetch ahead, and a helper that fetches them: 2 KB
 * of every lesson. A page already has all its styles, so the helper only hands the `import()` to
 * src/loading, which tries it until it arrives.
 */
export function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    apply: 'build',
    // Astro overwrites `build.modulePreload` where the site's own configuration sets it.
    configEnvironment: (name) => (name === 'client' ? { build: { modulePreload: false } } : null),
    applyToEnvironment: (environment) => environment.name === 'client',
    transform: (_, id) => (id === HELPER ? RETRYING : null),
    writeBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.code.includes('__vite__mapDeps'))
          this.error(`An import() in ${file.fileName} needs a style sheet that no page has.`);
      }
    },
  };
}
