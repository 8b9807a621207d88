import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

const EXTENSIONS = { javascript: 'js', python: 'py' };

/** An exercise's sample programs of one kind, `right` or `wrong`, as `{ name, source }`. */
export const samplePrograms = (id, kind, language) =>
  globSync(`tests/programs/${id}/${kind}/*.${EXTENSIONS[language]}`)
    .sort()
    .map((path) => ({ name: basename(path), source: readFileSync(path, 'utf8') }));
