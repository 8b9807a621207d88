import { createReadStream } from 'node:fs';
import { parseArgs } from 'node:util';
import { InputError } from '../lib/input-error.ts';
import { decodeText, MAX_TEXT_BYTES } from '../lib/text.ts';
import { formatNumber } from '../lib/words.ts';

const REASONS: Record<string, string | undefined> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You may not read this file.',
};

export const nameOf = (file: string): string => (file === '-' ? 'standard input' : file);

export interface Arguments {
  readonly files: string[];
  readonly json: boolean;
  /** The flags without a value that were given. */
  readonly switches: ReadonlySet<string>;
  readonly values: Record<string, string | undefined>;
}

const SWITCHES = ['allow-errors', 'gradebook', 'json', 'strict', 'trace'];

/** `flags` are the ones that the command takes; all but the switches take a value. */
export function readArguments(args: string[], flags: readonly string[]): Arguments {
  const type = (flag: string): 'boolean' | 'string' =>
    SWITCHES.includes(flag) ? 'boolean' : 'string';
  const options = Object.fromEntries(flags.map((flag) => [flag, { type: type(flag) }]));
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return {
      files: positionals,
      json: values.json === true,
      switches: new Set(SWITCHES.filter((flag) => values[flag] === true)),
      values: values as Arguments['values'],
    };
  } catch (error) {
    throw new InputError(`${(error as Error).message.split(/\.(\s|$)/)[0]}. See solvable --help.`);
  }
}

export async function readBytes(file: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      if ((size += chunk.length) > limit) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(REASONS[code] ?? message);
  }
  if (size > limit)
    throw new InputError(`This is over the limit of ${formatNumber(limit / 1e6)} MB.`);
  return Buffer.concat(chunks);
}

/** Reads the command's one file, and puts its name in front of any mistake found in it. */
export async function parseOnlyFile<T>(files: string[], parse: (text: string) => T): Promise<T> {
  if (files.length !== 1) throw new InputError('Name one file, or - for standard input.');
  try {
    return parse(decodeText(await readBytes(files[0], MAX_TEXT_BYTES), files[0]));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${nameOf(files[0])}: ${error.message}`)
      : error;
  }
}
