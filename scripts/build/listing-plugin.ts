import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { buildListing } from './listing.ts';

/** Importing `sweep.pseudo` gives the listing of that file and of `sweep.ts` beside it. */
export function listingPlugin(): Plugin {
  return {
    name: 'listing',
    transform: {
      filter: { id: /\.pseudo$/ },
      handler(pseudocode, id) {
        const source = id.replace(/\.pseudo$/, '.ts');
        this.addWatchFile(source);
        const listing = buildListing(readFileSync(source, 'utf8'), pseudocode);
        return { code: `export default ${JSON.stringify(listing)};`, map: null, moduleType: 'js' };
      },
    },
  };
}
