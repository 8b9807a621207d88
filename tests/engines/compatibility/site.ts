import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Use } from './data.ts';
import { readMarkup } from './markup.ts';
import { tooNewInScripts } from './scripts.ts';
import { tooNewInStyles } from './styles.ts';

export const filesIn = (folder): Record<string, string> =>
  Object.fromEntries(
    globSync('**/*.{html,svg,css,js,mjs}', { cwd: folder }).map((file) => [
      file,
      readFileSync(join(folder, file), 'utf8'),
    ]),
  );

/** All that these files use which one of the oldest browsers lacks. */
export function tooNewIn(files: Record<string, string>): (Use & { file: string })[] {
  // By text, because pages repeat one another's inline styles and scripts.
  const [styles, scripts] = [new Map(), new Map()];
  const uses = [];
  const add = (file, found) => uses.push(...found.map((use) => ({ ...use, file })));
  for (const [file, text] of Object.entries(files)) {
    if (file.endsWith('.css')) styles.set(text, file);
    else if (file.endsWith('js')) scripts.set(text, file);
    else {
      const inside = readMarkup(text);
      add(file, inside.uses);
      for (const style of inside.styles) styles.set(style, file);
      for (const script of inside.scripts) scripts.set(script, file);
    }
  }
  for (const [text, file] of styles) add(file, tooNewInStyles(text));
  const scriptFiles = [...scripts.values()];
  tooNewInScripts([...scripts.keys()]).forEach((found, at) => add(scriptFiles[at], found));
  return uses;
}
