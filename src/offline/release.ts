/** What the build tells the service worker. Every path is relative to the base. */
export interface Release {
  readonly id: string;
  /** The pages that can be kept: all but the embeds. */
  readonly pages: readonly string[];
  /** The SHA-256, cut short, of each other file that has no hash in its name. */
  readonly hashes: Readonly<Record<string, string>>;
  /** Python's own files. */
  readonly python: readonly string[];
}

/** `tools` is what a learner's page may load later, such as the editor. `course` includes it. */
export type Group = 'tools' | 'course' | 'python';

export type ListedFile = readonly [path: string, group: Group, bytes: number, gzipped: number];

/** Holds a `ListedFile` for each file, with the pages last. */
export const FILE_LIST = 'offline.json';
export const HASH_LENGTH = 12;

/** In each page: its release, the base, and the files that it needs. */
export const stamp = (id: string, base: string, files: readonly string[]): string =>
  `<meta name="release" content="${id}" data-base="${base}" data-files="${files.join(' ')}">`;

export function readStamp(html: string): { id: string; files: string[] } | undefined {
  const found = /<meta name="release" content="(\w+)"[^>]* data-files="([^"]*)"/.exec(html);
  return found ? { id: found[1], files: found[2].split(' ') } : undefined;
}

/** Of the page that is open. The development server's have none. */
export const ownStamp = (): HTMLMetaElement | null => document.querySelector('meta[name=release]');

/** To a worker that is installed and waiting. */
export const TAKE_OVER = 'take over';

/** A message to the worker in charge. One that comes with a port is answered with a `Status`. */
export interface Ask {
  readonly page?: string;
  readonly want?: readonly Group[];
  readonly unwant?: readonly Group[];
  readonly forget?: boolean;
}

export interface Amount {
  /** Gzipped bytes. */
  readonly size: number;
  readonly kept: number;
  readonly bytesOnDevice: number;
  readonly isWanted: boolean;
}

export type Trouble = 'network' | 'room';

export interface Status {
  readonly course: Amount;
  readonly python: Amount;
  readonly trouble?: Trouble;
}
