import type { Plugin } from 'vite';
import { bundle } from './bundle.ts';

const MODULE = 'virtual:first-script';

/** The script that comes before all else, as text for the head of each page. */
export function firstScript(): Plugin {
  return {
    name: 'first-script',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: async (id) =>
      id === `\0${MODULE}`
        ? `export default ${JSON.stringify(await bundle('layouts/first-script.ts'))};`
        : null,
  };
}
