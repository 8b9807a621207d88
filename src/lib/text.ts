import { InputError } from './input-error.ts';
import { replaceEach } from './long-text.ts';

export const MAX_TEXT_BYTES = 20_000_000;

export function checkTextSize(size: number): void {
  if (size > MAX_TEXT_BYTES) throw new InputError('This is over the limit of 20 MB of text.');
}

const SPREADSHEET_NAME = /\.(xls[xmb]?|ods|numbers)$/i;
/** What the zip or the older Excel file lists, near its start or its end. */
const SPREADSHEET_PART = /xl\/work|opendocument\.spreadsheet|Index\/Tables\/|W.o.r.k.b.o.o.k/;
const SEARCHED_BYTES = 65_536;

function explainBinary(bytes: Uint8Array, name: string): string {
  const holdsSheet = [bytes.subarray(0, SEARCHED_BYTES), bytes.subarray(-SEARCHED_BYTES)].some(
    (part) => SPREADSHEET_PART.test(new TextDecoder().decode(part)),
  );
  return SPREADSHEET_NAME.test(name) || holdsSheet
    ? 'This is a spreadsheet, not a text file. Save it as CSV and try again, or copy its cells and paste them.'
    : 'This is not a text file. Save it as plain text (UTF-8) and try again.';
}

/** Reads UTF-8, UTF-16 with a byte-order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array, name = ''): string {
  checkTextSize(bytes.length);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  if (bytes.subarray(0, 1000).includes(0)) throw new InputError(explainBinary(bytes, name));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a shortcut in some Node releases that reads this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Where every reader starts: the size checked, no byte-order mark, and `\n` for each line end. */
export function cleanText(text: string): string {
  if (typeof text !== 'string') throw new InputError(`Expected text, not ${typeof text}.`);
  checkTextSize(text.length);
  return replaceEach(text.replace(/^\uFEFF+/, ''), /\r{1,2}\n|\r/g, () => '\n');
}
