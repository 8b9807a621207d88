import { unzipSync } from 'fflate';
import { explain, InputError } from '../input-error.ts';
import { decodeText, MAX_TEXT_BYTES } from '../text.ts';
import { quote } from '../words.ts';
import { readHandIns, type HandIn } from './hand-in.ts';
import { nameKey, type Assignment } from './model.ts';

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Problem {
  readonly source: string;
  readonly message: string;
}

export const MAX_UPLOAD_BYTES = 200_000_000;
const MAX_ZIP_DEPTH = 3;

const isZip = ({ bytes }: Upload): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;
const isClutter = (path: string): boolean =>
  /(^|\/)(__MACOSX\/|\.[^/]*$|Thumbs\.db$)|\/$/.test(path);

/** Every file, with each zip replaced by what it holds. */
function unpack(uploads: readonly Upload[], problems: Problem[]): Upload[] {
  let room = MAX_UPLOAD_BYTES;
  const open = (upload: Upload, depth: number): Upload[] => {
    if (!isZip(upload) || depth === MAX_ZIP_DEPTH || /\.(docx|odt|xlsx|pages)$/i.test(upload.name))
      return [upload];
    try {
      const entries = unzipSync(upload.bytes, {
        filter({ name, originalSize }) {
          if (isClutter(name)) return false;
          const fits = originalSize <= Math.min(room, MAX_TEXT_BYTES);
          const message = 'It is over the limit of 20 MB a file, or 200 MB in all.';
          if (fits) room -= originalSize;
          else problems.push({ source: `${upload.name} › ${name}`, message });
          return fits;
        },
      });
      return Object.entries(entries).flatMap(([name, bytes]) =>
        open({ name: `${upload.name} › ${name}`, bytes }, depth + 1),
      );
    } catch {
      problems.push({ source: upload.name, message: 'This zip is damaged and cannot be opened.' });
      return [];
    }
  };
  return uploads.flatMap((upload) => open(upload, 0));
}

/** The hand-ins to mark, and a named problem for each one that is damaged, repeated or foreign. */
export function gatherHandIns(
  assignment: Assignment,
  uploads: readonly Upload[],
): { handIns: HandIn[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const latest = new Map<string, { source: string; handIn: HandIn }>();

  function keep(source: string, handIn: HandIn): void {
    if (handIn.assignment !== assignment.id) {
      throw new InputError(`${handIn.name} did another assignment, ${quote(handIn.title)}.`);
    }
    const student = `${handIn.learner} ${nameKey(handIn.name)}`;
    const known = latest.get(student);
    const isLater = !known || handIn.date > known.handIn.date;
    if (isLater) latest.set(student, { source, handIn });
    if (!known) return;
    const message = `${handIn.name} handed in more than once. The latest is marked.`;
    problems.push({ source: isLater ? known.source : source, message });
  }

  const attempt = (source: string, action: () => void): void => {
    try {
      action();
    } catch (error) {
      problems.push({ source, message: explain(error) });
    }
  };
  for (const { name, bytes } of unpack(uploads, problems)) {
    attempt(name, () => {
      for (const found of readHandIns(decodeText(bytes))) {
        if (!('problem' in found)) attempt(name, () => keep(name, found));
        else
          problems.push({
            source: found.heading ? `${name} (${found.heading})` : name,
            message: found.problem,
          });
      }
    });
  }
  return { handIns: [...latest.values()].map(({ handIn }) => handIn), problems };
}
