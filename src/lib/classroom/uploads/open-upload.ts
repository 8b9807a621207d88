import { explain, InputError } from '../../input-error.ts';
import { documentText, zippedDocumentText } from './document-text.ts';
import { isMail, readMails, type MailSender } from './mail.ts';
import { isZip, zipEntries, type ZipEntry } from './zip.ts';

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Where a file was found. */
export interface Place {
  /** The upload's name, then one for each zip or e-mail that was opened to reach the file. */
  readonly paths: readonly string[];
  readonly mail?: {
    /** Of the innermost e-mail on the way. */
    readonly from?: MailSender;
    /** One object for all that is in the outermost. */
    readonly outermost: object;
  };
}

/** A file's text, in each form that it has, or why it has none. */
export type Opened = Place &
  (
    | {
        readonly texts: readonly string[];
        /** An e-mail's source, where a sound hand-in may look damaged. */
        readonly isUndecoded?: true;
      }
    | {
        readonly problem: string;
        /** It is a zip or an e-mail, or could not be taken out of one. */
        readonly isPacked: boolean;
      }
  );

export const MAX_UPLOAD_BYTES = 200_000_000;
const MAX_DEPTH = 4;

const isClutter = (path: string): boolean =>
  /(^|\/)(__MACOSX\/|\.[^/]*$|~\$[^/]*$|Thumbs\.db$|desktop\.ini$)|\/$/.test(path);

/** Gives a repeated name a number, so that a teacher can tell the files apart. */
function namer(): (name: string) => string {
  const seen = new Map<string, number>();
  return (name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  };
}

/** Every file in an upload, one at a time, so that only a little is unpacked at once. */
export function openUpload(upload: Upload): AsyncGenerator<Opened, void, void> {
  /** Counted for each depth, so that a zip in a zip is not counted twice. */
  const unpacked = Array<number>(MAX_DEPTH + 1).fill(0);

  function unpack(entry: ZipEntry, depth: number): Uint8Array {
    if (unpacked[depth] + entry.size > MAX_UPLOAD_BYTES)
      throw new InputError('With this file, the zip is over the limit of 200 MB unpacked.');
    unpacked[depth] += entry.size;
    return entry.read();
  }

  async function* openZip(place: Place, bytes: Uint8Array): AsyncGenerator<Opened, void, void> {
    const entries = zipEntries(bytes);
    const depth = place.paths.length;
    const counted = entries.map((entry) => ({ ...entry, read: () => unpack(entry, depth) }));
    const text = zippedDocumentText(counted);
    if (text !== undefined) return yield { ...place, texts: [text] };
    const files = counted.filter(({ name }) => !isClutter(name));
    if (files.length === 0) throw new InputError('This zip is empty.');
    const nameOf = namer();
    for (const { name, read } of files)
      yield* open({ ...place, paths: [...place.paths, nameOf(name)] }, read);
  }

  async function* openMail(place: Place, bytes: Uint8Array): AsyncGenerator<Opened, void, void> {
    const nameOf = namer();
    for await (const { from, texts, raw, attachments } of readMails(bytes)) {
      const paths = [...place.paths.slice(0, -1), nameOf(place.paths.at(-1) ?? '')];
      const mail = { from, outermost: place.mail?.outermost ?? {} };
      yield { paths, mail, texts };
      for (const attachment of attachments)
        yield* open({ paths: [...paths, attachment.name], mail }, () => attachment.bytes);
      yield { paths, mail, texts: [raw], isUndecoded: true };
    }
  }

  async function* open(place: Place, read: () => Uint8Array): AsyncGenerator<Opened, void, void> {
    let isPacked = true;
    try {
      const bytes = read();
      const openInside = isZip(bytes) ? openZip : isMail(bytes) && openMail;
      isPacked = openInside !== false;
      if (!openInside) yield { ...place, texts: [documentText(bytes)] };
      else if (place.paths.length <= MAX_DEPTH) yield* openInside(place, bytes);
      else throw new InputError(`This is inside ${MAX_DEPTH} zips or e-mails. Unpack it first.`);
    } catch (error) {
      yield { ...place, problem: explain(error), isPacked };
    }
  }

  return open({ paths: [upload.name] }, () => upload.bytes);
}
