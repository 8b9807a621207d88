import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { buildListing } from './listing.ts';

/** Importing `sweep.pseudo` gives the listing of that file and of `sweep.ts` beside it. */
export function listingPlugin(): Plugin {
  return {
    name: 'listing',
    transform: {
      filter: { id: /\.pseudo(\?code)?$/ },
      handler(text, id) {
        const [path, part] = id.split('?');
        const source = path.replace(/\.pseudo$/, '.ts');
        this.addWatchFile(source);
        const { code, pseudocode } = buildListing(readFileSync(source, 'utf8'), text);
        const loadCode = `() => import(${JSON.stringify(`./${basename(path)}?code`)})`;
        const value = part
          ? JSON.stringify(code)
          : `{ pseudocode: ${JSON.stringify(pseudocode)}, loadCode: ${loadCode} }`;
        return { code: `export default ${value};`, map: null, moduleType: 'js' };
      },
    },
  };
}
