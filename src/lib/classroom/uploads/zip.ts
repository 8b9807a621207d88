import { inflateSync } from 'fflate';
import { InputError } from '../../input-error.ts';

// fflate's own reader keeps one entry of each name, and does not say which have a password. The
// layout is that of PKWARE's APPNOTE.TXT.

export interface ZipEntry {
  readonly name: string;
  /** Unpacked, as the zip claims. `read` never gives more. */
  readonly size: number;
  read(): Uint8Array;
}

const SIGNATURE = { entry: 0x02014b50, end: 0x06054b50, locator64: 0x07064b50 };
const [END_BYTES, LOCATOR_BYTES, ENTRY_BYTES, LOCAL_BYTES] = [22, 20, 46, 30];
const [STORED, DEFLATED] = [0, 8];
const ENCRYPTED = 1;
const [ZIP64_FIELD, UNICODE_PATH_FIELD] = [0x0001, 0x7075];
const SEE_ZIP64 = 0xffffffff;
/** The upper half of code page 437, as far as its letters go. Windows' own zips have such names. */
const OLD_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº';
const OLD_SHARP_S = 0xe1;

const DAMAGED = 'This zip is damaged and cannot be opened.';

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;

function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const letter = (byte: number): string =>
      byte === OLD_SHARP_S ? 'ß' : (OLD_LETTERS[byte - 0x80] ?? '?');
    return Array.from(bytes, (byte) =>
      byte < 0x80 ? String.fromCharCode(byte) : letter(byte),
    ).join('');
  }
}

function unlessDamaged<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

function listEntries(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const word = (at: number): number => view.getUint32(at, true);
  const long = (at: number): number => word(at) + word(at + 4) * 2 ** 32;

  function extraField(from: number, to: number, id: number): number | undefined {
    for (let at = from; at + 4 <= to; at += 4 + short(at + 2)) if (short(at) === id) return at + 4;
    return undefined;
  }

  function entryAt(at: number): ZipEntry {
    const extras = at + ENTRY_BYTES + short(at + 28);
    const [wide, unicode] = [ZIP64_FIELD, UNICODE_PATH_FIELD].map((id) =>
      extraField(extras, extras + short(at + 30), id),
    );
    let widened = 0;
    const [size, packedSize, local] = [24, 20, 42].map((offset) =>
      wide && word(at + offset) === SEE_ZIP64 ? long(wide + 8 * widened++) : word(at + offset),
    );
    const name = unicode
      ? bytes.subarray(unicode + 5, unicode + short(unicode - 2))
      : bytes.subarray(at + ENTRY_BYTES, extras);

    function read(): Uint8Array {
      if (short(at + 8) & ENCRYPTED) {
        throw new InputError(
          'This is in a zip with a password. Unpack the zip yourself, and use the files inside it.',
        );
      }
      const start = local + LOCAL_BYTES + short(local + 26) + short(local + 28);
      const packed = bytes.subarray(start, start + packedSize);
      if (short(at + 10) === STORED) return packed.subarray(0, size);
      if (short(at + 10) === DEFLATED) return inflateSync(packed, { out: new Uint8Array(size) });
      throw new InputError(
        'This is packed in an unusual way. Unpack the zip yourself, and use the files inside it.',
      );
    }
    return { name: decodeName(name).replaceAll('\\', '/'), size, read: () => unlessDamaged(read) };
  }

  let end = bytes.length - END_BYTES;
  while (word(end) !== SIGNATURE.end) end--;
  const isWide = end >= LOCATOR_BYTES && word(end - LOCATOR_BYTES) === SIGNATURE.locator64;
  const wideEnd = isWide ? long(end - LOCATOR_BYTES + 8) : 0;
  const count = isWide ? long(wideEnd + 32) : short(end + 10);
  const entries: ZipEntry[] = [];
  for (let at = isWide ? long(wideEnd + 48) : word(end + 16); entries.length < count;) {
    if (word(at) !== SIGNATURE.entry) throw new InputError(DAMAGED);
    entries.push(entryAt(at));
    at += ENTRY_BYTES + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return entries;
}

/** Every entry in order, with nothing unpacked yet. */
export const zipEntries = (bytes: Uint8Array): ZipEntry[] =>
  unlessDamaged(() => listEntries(bytes));
