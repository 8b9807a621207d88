import { createHash } from 'node:crypto';
import {
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { SITE_FOLDER } from '../src/cli/serve.ts';
import { BUILD_ENVIRONMENT } from './build-environment.ts';
import { run } from './run.ts';

const STAMP = '.cache/site-built-from';
const SOURCES = ['{src,public,scripts}/**', '*.config.*', 'package-lock.json'];

function sourceHash(): string {
  const hash = createHash('sha256');
  for (const path of globSync(SOURCES).sort()) {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** Builds the copy of the site that `solvable serve` serves, unless it is up to date. */
export function buildServedSite(): void {
  const wanted = sourceHash();
  if (existsSync(SITE_FOLDER) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted)
    return;
  console.error('Building the course.');
  rmSync(STAMP, { force: true });
  run('astro', ['build', '--silent'], {
    ...BUILD_ENVIRONMENT,
    OUT_DIR: SITE_FOLDER,
    BASE: '',
    SITE: '',
  });
  mkdirSync('.cache', { recursive: true });
  writeFileSync(STAMP, wanted);
}
