import { InputError } from '../../input-error.ts';
import { checkTextSize, decodeText } from '../../text.ts';
import { HTML, markupText, OPEN_DOCUMENT, WORD } from './markup-text.ts';
import { isRtf, rtfText } from './rtf-text.ts';
import type { ZipEntry } from './zip.ts';

const ASK_AGAIN = 'Copy the hand-in out of it and paste it, or ask for the hand-in’s own file.';

/** By how the file starts, in hexadecimal. */
const UNREADABLE: readonly [RegExp, string][] = [
  [/^25504446/, `This is a PDF. ${ASK_AGAIN}`],
  [
    /^d0cf11e0/,
    `This is an old Word file, an Outlook message or a file with a password. ${ASK_AGAIN}`,
  ],
  [
    /^(89504e47|ffd8ff|47494638|.{8}66747970)/,
    'This is a picture or a video. Ask for the hand-in’s own file.',
  ],
  [/^(52617221|377abcaf|1f8b)/, 'This is packed, but not as a zip. Unpack it, and use its files.'],
];

function partText(part: ZipEntry): string {
  checkTextSize(part.size);
  return decodeText(part.read());
}

/** The text of a zip that is one document. Undefined for a zip of files. */
export function zippedDocumentText(entries: readonly ZipEntry[]): string | undefined {
  const part = (name: RegExp): ZipEntry | undefined => entries.find((each) => name.test(each.name));
  // Word in a browser writes document2.xml.
  const word = part(/^word\/document\d*\.xml$/);
  if (word) return markupText(partText(word), WORD);

  const [content, manifest] = [part(/^content\.xml$/), part(/^META-INF\/manifest\.xml$/)];
  if (manifest && partText(manifest).includes('encryption-data'))
    throw new InputError(`This document has a password. ${ASK_AGAIN}`);
  if (content && part(/^mimetype$/)) return markupText(partText(content), OPEN_DOCUMENT);
  if (part(/^(\[Content_Types\]\.xml|Index\/Document\.iwa)$/))
    throw new InputError(`This kind of document cannot be read. ${ASK_AGAIN}`);
  return undefined;
}

/** The text of a plain, HTML or Rich Text file. */
export function documentText(bytes: Uint8Array): string {
  const start = Array.from(bytes.subarray(0, 8), (byte) => byte.toString(16).padStart(2, '0'));
  const [, refusal] = UNREADABLE.find(([signature]) => signature.test(start.join(''))) ?? [];
  if (refusal) throw new InputError(refusal);
  const text = decodeText(bytes);
  if (isRtf(text)) return rtfText(text);
  if (text.includes('<office:document')) return markupText(text, OPEN_DOCUMENT);
  return /<\/(html|body|p|div|span|pre)>|<br\b/i.test(text) ? markupText(text, HTML) : text;
}
