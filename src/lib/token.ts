import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { hashText } from './hash.ts';
import { InputError } from './input-error.ts';
import { checkJsonSize } from './json-size.ts';
import { checkTextSize, MAX_TEXT_BYTES } from './text.ts';

const VERSION = 1;

const checksum = (text: string): string => hashText(text).toString(36).padStart(7, '0').slice(-5);

/** Any JSON value as text that survives an address bar or a chat message. See docs/formats.md. */
export function packToken(value: unknown): string {
  const bytes = strToU8(JSON.stringify(value));
  checkTextSize(bytes.length);
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const body = `${VERSION}.${bytes.length.toString(36)}.${data}`;
  return `${body}.${checksum(body)}`;
}

/** `what` starts the message: "This link". */
export function unpackToken(token: string, what: string): unknown {
  const damaged = new InputError(`${what} was cut short or changed on its way here.`);
  const parts = /^((\d+)\.([0-9a-z]+)\.([\w-]*))\.([0-9a-z]{5})/.exec(token);
  if (!parts || checksum(parts[1]) !== parts[5]) throw damaged;
  if (Number(parts[2]) > VERSION) throw new InputError(`${what} needs a newer Solvable.`);
  const size = parseInt(parts[3], 36);
  if (size > MAX_TEXT_BYTES) throw damaged;
  try {
    const bytes = strToU8(atob(parts[4].replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = strFromU8(inflateSync(bytes, { out: new Uint8Array(size) }));
    checkJsonSize(json, what);
    return JSON.parse(json);
  } catch (error) {
    throw error instanceof InputError ? error : damaged;
  }
}
