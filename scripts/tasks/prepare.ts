import { chmodSync, copyFileSync, rmSync } from 'node:fs';
import { buildServedSite } from '../build-served-site.ts';
import { buildSvgMaker } from '../build/svg-maker.ts';
import { run } from '../run.ts';

for (const part of ['lib', 'cli', 'interpreter'])
  rmSync(`build/${part}`, { recursive: true, force: true });
run('tsc', ['--project', 'tsconfig.package.json']);
chmodSync('build/cli/main.js', 0o755);
copyFileSync(await buildSvgMaker(), 'build/cli/svg-maker.mjs');
buildServedSite();
