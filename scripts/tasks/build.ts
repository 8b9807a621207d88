import { run } from '../run.ts';

run('astro', ['build']);
