import { run } from '../run.ts';

run('astro', ['dev', ...process.argv.slice(2)]);
