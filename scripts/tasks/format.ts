import { run } from '../run.ts';

run('prettier', ['--write', '--log-level', 'warn', '.']);
run('node', ['scripts/ruff.ts', '--format']);
