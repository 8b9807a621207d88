import { Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { idSchema, nameSchema, tidyName } from './model.ts';

/** What can still be told of a damaged hand-in. */
export interface Owner {
  readonly name?: string;
  /** The assignment's id. */
  readonly assignment?: string;
  readonly title?: string;
  readonly learner?: string;
}

/** Enough for the fields that come before the work. */
const FIRST_CHARACTERS = 1200;
const BYTES_AT_A_TIME = 8;

/** As much of a token's JSON as comes before the damage. */
function startOf(token: string): string {
  const data = /^\d+\.[0-9a-z]+\.([\w-]*)/.exec(token.slice(0, FIRST_CHARACTERS))?.[1] ?? '';
  const base64 = data.slice(0, data.length & ~3).replaceAll('-', '+');
  const packed = strToU8(atob(base64.replaceAll('_', '/')), true);
  let text = '';
  const inflate = new Inflate((bytes) => (text += strFromU8(bytes, true)));
  try {
    for (let at = 0; at < packed.length && !text.includes('"work":'); at += BYTES_AT_A_TIME)
      inflate.push(packed.subarray(at, at + BYTES_AT_A_TIME));
  } catch {
    // What came before is still good.
  }
  return strFromU8(strToU8(text.split('"work":', 1)[0], true));
}

function fieldIn(json: string, name: string, schema = idSchema): string | undefined {
  try {
    return v.parse(schema, JSON.parse(new RegExp(`"${name}":(".*?")[,}]`).exec(json)?.[1] ?? ''));
  } catch {
    return undefined;
  }
}

/**
 * A token that was cut short still starts with whose it is. Where the heading is of the form
 * `<name>: <title>`, it comes first, since a changed character can garble the token's name.
 */
export function ownerOf(heading: string, token: string): Owner {
  const json = startOf(token);
  const text = nameSchema as v.GenericSchema<string>;
  const [inToken, title] = ['name', 'title'].map((field) => fieldIn(json, field, text));
  const isHeading = title === undefined || heading.endsWith(`: ${title}`);
  const cut = title === undefined ? heading.indexOf(': ') : heading.length - title.length - 2;
  const above = isHeading && cut > 0 ? tidyName(heading.slice(0, cut)) : undefined;
  const owner = {
    name: inToken !== undefined && (above?.endsWith(inToken) ?? true) ? inToken : above,
    assignment: fieldIn(json, 'assignment'),
    title: title ?? (above && heading.slice(cut + 2)),
    learner: fieldIn(json, 'learner'),
  };
  return Object.fromEntries(Object.entries(owner).filter(([, value]) => value));
}
