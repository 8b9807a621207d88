import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { PythonFiles } from './runtime.ts';

const IN_CHECKOUT = extname(import.meta.url) === '.ts';
const SITE_ASSETS = new URL('../../site/_astro/', import.meta.url);

/** The package holds Python once: the command reads the copy that is in the site it serves. */
async function find(stem: string, ending: string): Promise<URL> {
  if (IN_CHECKOUT) return new URL(import.meta.resolve(`pyodide/${stem}${ending}`));
  const names = await readdir(SITE_ASSETS);
  const name = names.find((each) => each.startsWith(stem) && each.endsWith(ending));
  return new URL(name ?? stem + ending, SITE_ASSETS);
}

export async function readPythonFiles(): Promise<PythonFiles> {
  return {
    wasm: await readFile(await find('pyodide.asm', '.wasm')),
    library: await readFile(await find('python_stdlib', '.zip')),
  };
}
