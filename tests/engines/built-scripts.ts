import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

export const builtScripts = globSync(`${process.env.OUT_DIR || 'dist'}/_astro/*.js`).map(
  (file) => ({
    name: basename(file),
    code: readFileSync(file, 'utf8'),
  }),
);
