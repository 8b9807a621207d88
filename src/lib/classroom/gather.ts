import { explain } from '../input-error.ts';
import { findBlocks, hasEndOfBlock } from './hand-in-blocks.ts';
import type { Owner } from './hand-in-owner.ts';
import { NO_HAND_IN, readBlock, type HandIn } from './hand-in.ts';
import type { MailSender } from './uploads/mail.ts';
import { openUpload, type Opened, type Place, type Upload } from './uploads/open-upload.ts';
import { platformStudentOf, type PlatformStudent } from './uploads/platform-student.ts';

export { MAX_UPLOAD_BYTES } from './uploads/open-upload.ts';
export type { MailSender, PlatformStudent, Upload };

export interface Problem {
  readonly source: string;
  readonly message: string;
}

/** Where something came from, and what that says about whose it is. It is plain JSON. */
export interface Origin {
  /** For the teacher: `class.zip › folder/work.docx`. */
  readonly source: string;
  readonly platform?: PlatformStudent;
  /** A colleague may have sent a whole class's work, so this is only a hint. */
  readonly mailedBy?: MailSender;
  /** The line above the block, `<name>: <title>` if it was kept. Empty where there is no block. */
  readonly heading: string;
}

export interface Received extends Origin {
  readonly handIn: HandIn;
}

/** It has the name, assignment and title as far as they can still be read. */
export interface Unread extends Origin, Owner, Problem {
  /** `damaged`: it is a hand-in. `unreadable`: it may hold one. `other`: it holds none. */
  readonly kind: 'damaged' | 'unreadable' | 'other';
}

export interface Gathered {
  /** Of any assignment, in the order found, with repeats. */
  readonly received: readonly Received[];
  readonly unread: readonly Unread[];
}

type Found = Received | Unread;

const START_MISSING = 'The start of this hand-in is missing.';

function originOf({ paths, mail }: Place): Origin {
  const platform = platformStudentOf(paths);
  return {
    source: paths.join(' › '),
    ...(platform && { platform }),
    ...(mail?.from && { mailedBy: mail.from }),
    heading: '',
  };
}

function foundIn(text: string, origin: Origin): Found[] {
  return findBlocks(text).map((block): Found => {
    const read = readBlock(block);
    if (!('problem' in read)) return { ...origin, heading: block.heading, handIn: read };
    const { problem, ...rest } = read;
    return { ...origin, ...rest, kind: 'damaged', message: problem };
  });
}

const isReceived = (found: Found): found is Received => 'handIn' in found;

/** Of the forms of one text, the one with most whole hand-ins, and then with most blocks. */
function readFile(file: Opened): Found[] {
  const origin = originOf(file);
  const nothing = (kind: Unread['kind'], message: string): Found[] => [
    { ...origin, kind, message },
  ];
  if ('problem' in file) return nothing(file.isPacked ? 'unreadable' : 'other', file.problem);
  try {
    const whole = (found: readonly Found[]): number => found.filter(isReceived).length;
    const [best] = file.texts
      .map((text) => foundIn(text, origin))
      .sort((a, b) => whole(b) - whole(a) || b.length - a.length);
    if (file.isUndecoded) return best.filter(isReceived);
    if (best.length > 0) return best;
    const isCut = file.texts.some(hasEndOfBlock);
    return isCut ? nothing('damaged', START_MISSING) : nothing('other', NO_HAND_IN);
  } catch (error) {
    const message = explain(error);
    return file.isUndecoded ? [] : nothing('unreadable', message);
  }
}

/** Beside a hand-in, an e-mail's greeting and logo are no problem, and nor is a second copy. */
function withoutMailClutter(parts: readonly Found[]): Found[] {
  const isTelling = (part: Found): boolean => isReceived(part) || part.kind !== 'other';
  const heardFrom = new Set(parts.filter(isTelling).map(({ platform }) => platform?.id));
  if (heardFrom.size === 0) return [...parts];
  const distinct = new Map<unknown, Found>();
  for (const part of parts) {
    const key = isReceived(part) ? JSON.stringify([part.platform, part.handIn]) : part;
    // A mailed zip of a whole class still says who sent no hand-in.
    const matters = isTelling(part) || (part.platform && !heardFrom.has(part.platform.id));
    if (matters && !distinct.has(key)) distinct.set(key, part);
  }
  return [...distinct.values()];
}

/** Every hand-in in these files, and a named problem for each one that cannot be read. */
export async function gatherUploads(uploads: readonly Upload[]): Promise<Gathered> {
  const groups: Found[][] = [];
  for (const upload of uploads) {
    const byFile = new Map<unknown, Found[][]>();
    for await (const file of openUpload(upload)) {
      const key = file.mail?.outermost ?? byFile.size;
      if (!byFile.has(key)) byFile.set(key, []);
      byFile.get(key)?.push(readFile(file));
    }
    for (const [key, files] of byFile)
      groups.push(typeof key === 'number' ? files[0] : withoutMailClutter(files.flat()));
  }
  const found = groups.flat();
  return {
    received: found.filter(isReceived),
    unread: found.filter((each): each is Unread => !isReceived(each)),
  };
}

export const problemOf = ({ source, heading, message }: Unread): Problem => ({
  source: heading ? `${source} (${heading})` : source,
  message,
});
