import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

/** The scripts of a built site that spell out Svelte's errors, as only its development build does. */
export function developmentScripts(site: string): string[] {
  const has = (text) => (file) => readFileSync(join(site, file), 'utf8').includes(text);
  const runtime = globSync('_astro/*.js', { cwd: site }).filter(has('svelte.dev/e/effect_orphan'));
  expect(runtime).not.toEqual([]);
  return runtime.filter(has('can only be used inside an effect'));
}
