import { decodeText } from '../../text.ts';
import type { Layout } from './layout.ts';

export const ENCODINGS = ['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** A class list as it came, so that the same bytes can be given back. */
export interface ListFile {
  /** Empty if it was pasted. */
  readonly name: string;
  readonly text: string;
  readonly encoding: Encoding;
  /** The teacher's own account of the columns. */
  readonly layout?: Layout;
}

function encodingOf(bytes: Uint8Array, text: string): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const size = new TextEncoder().encode(text).length;
  if (size === bytes.length) return 'utf-8';
  return size === bytes.length - 3 ? 'utf-8-bom' : 'windows-1252';
}

export function openListFile(name: string, bytes: Uint8Array): ListFile {
  const text = decodeText(bytes, name);
  return { name, text, encoding: encodingOf(bytes, text) };
}

/** With a byte-order mark, without which Excel garbles names that are not in ASCII. */
export const pastedList = (text: string): ListFile => ({ name: '', text, encoding: 'utf-8-bom' });

function encodeWindows1252(text: string): Uint8Array<ArrayBuffer> {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const characters = new TextDecoder('windows-1252').decode(everyByte, { stream: true });
  const byteOf = new Map([...characters].map((character, byte) => [character, byte]));
  return Uint8Array.from(text, (character) => byteOf.get(character) ?? '?'.charCodeAt(0));
}

function encodeUtf16(text: string, isLittleEndian: boolean): Uint8Array<ArrayBuffer> {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++)
    view.setUint16(at * 2, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

export function encodeText(text: string, encoding: Encoding): Uint8Array<ArrayBuffer> {
  if (encoding === 'windows-1252') return encodeWindows1252(text);
  if (encoding === 'utf-8') return new TextEncoder().encode(text);
  if (encoding === 'utf-8-bom') return new TextEncoder().encode(`\uFEFF${text}`);
  return encodeUtf16(`\uFEFF${text}`, encoding === 'utf-16le');
}
