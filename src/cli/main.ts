#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { InputError } from '../lib/input-error.ts';
import { quote } from '../lib/words.ts';
import { HELP } from './help.ts';
import { fail } from './output.ts';

/** Returns the exit code. */
type Command = (args: string[]) => Promise<number>;

const commands = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve.ts')).serve],
  ['check', async () => (await import('./check.ts')).check],
  ['cut', async () => (await import('./cut.ts')).cut],
  ['mark', async () => (await import('./mark.ts')).mark],
  ['test', async () => (await import('./test.ts')).test],
  ['run', async () => (await import('./run.ts')).run],
]);

async function main(args: string[]): Promise<number> {
  const [name, ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
    return 0;
  }
  if (args.includes('--version') || name === '-v') {
    const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
    console.log(JSON.parse(manifest).version);
    return 0;
  }
  const load = commands.get(name);
  if (load) return (await load())(rest);
  const problem = name === undefined ? 'Name a command' : `There is no command ${quote(name)}`;
  throw new InputError(
    `${problem}: use serve, check, cut, mark, test or run. See solvable --help.`,
  );
}

// A reader such as `head` may stop early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = fail(error);
});
process.exitCode = await main(process.argv.slice(2)).catch(fail);
