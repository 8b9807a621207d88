import { InputError } from '../../input-error.ts';
import { checkJsonSize } from '../../json-size.ts';
import { cleanText } from '../../text.ts';
import { list, quote } from '../../words.ts';
import { files as chapterFiles } from '../generated/functions-files.ts';
import { readCsv, strayText } from '../read/csv.ts';
import { collect } from './collect.ts';
import { define } from './define.ts';
import { oneOf, optional, text } from './parameters.ts';
import type { CallContext } from './types.ts';

/** Takes the stored value of a sandbox's document, or undefined if there is none. */
export type SandboxReader = (stored: unknown) => unknown;

const sandboxes = collect<SandboxReader>(chapterFiles, 'sandboxes');

function textOf(name: string, { files }: CallContext): string {
  const names = Object.keys(files);
  const plain = (each: string): string => each.normalize().toLowerCase();
  const found = names.includes(name) ? name : names.find((each) => plain(each) === plain(name));
  if (found !== undefined) return cleanText(files[found]);
  throw new InputError(
    names.length === 0
      ? `This notebook has no files yet. Drop ${quote(name)} on the notebook page to add it.`
      : `This notebook has no file called ${quote(name)}. It has ${list(names.map((each) => quote(each)))}.`,
  );
}

function readJson(json: string, name: string): unknown {
  checkJsonSize(json, quote(name));
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InputError(`${quote(name)} is not valid JSON. ${(error as Error).message}`);
  }
}

export const data = {
  readText: define({ name: text }, ({ name }, context) => textOf(name, context)),
  readData: define(
    { name: text, decimal: optional(oneOf(['.', ','])) },
    ({ name, decimal }, context) => {
      const content = textOf(name, context);
      const isJson =
        /\.json$/i.test(name) || (!/\.[ct]sv$/i.test(name) && /^\s*[[{]/.test(content));
      if (isJson) return readJson(content, name);
      const rows = readCsv(content, decimal);
      for (const column of Object.keys(rows[0] ?? {})) {
        const stray = strayText(rows, column);
        if (stray === undefined) continue;
        const text = `The column ${quote(column)} is read as text, because it holds ${quote(stray)}.`;
        context.show({ type: 'note', text });
      }
      return rows;
    },
  ),
  mySandbox: define({ chapter: oneOf([...sandboxes.keys()]) }, ({ chapter }, context) =>
    sandboxes.get(chapter)?.(context.sandboxes[chapter] ?? undefined),
  ),
};
