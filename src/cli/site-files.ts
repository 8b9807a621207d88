import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { lookup } from 'mrmime';

const ALREADY_COMPRESSED = /\.(woff2?|zip|png|jpe?g|webp)$/;

interface Content {
  readonly bytes: Buffer;
  readonly etag: string;
}

/**
 * A file is read and compressed once, when it is first wanted, and all downloads share those bytes.
 * So none of them holds a file open, and a whole class costs no more work than one student.
 */
export class SiteFile {
  readonly type: string;
  readonly isCompressible: boolean;
  readonly #path: string;
  readonly #contents = new Map<boolean, Promise<Content>>();

  constructor(path: string) {
    const type = lookup(path) ?? 'application/octet-stream';
    this.type = type.startsWith('text/') ? `${type}; charset=utf-8` : type;
    this.isCompressible = !ALREADY_COMPRESSED.test(path);
    this.#path = path;
  }

  content(gzipped: boolean): Promise<Content> {
    let content = this.#contents.get(gzipped);
    if (!content) {
      content = this.#read(gzipped);
      this.#contents.set(gzipped, content);
      content.catch(() => this.#contents.delete(gzipped));
    }
    return content;
  }

  async #read(gzipped: boolean): Promise<Content> {
    const plain = await readFile(this.#path);
    const bytes = gzipped ? await promisify(gzip)(plain) : plain;
    return { bytes, etag: `"${createHash('sha1').update(bytes).digest('base64url')}"` };
  }
}

/** Each file under `folder` that is not hidden, by its address: `/cutting/index.html`. */
export function siteFiles(folder: string, address = '/'): [string, SiteFile][] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry): [string, SiteFile][] => {
      const path = join(folder, entry.name);
      const own = address + entry.name.normalize();
      return entry.isDirectory() ? siteFiles(path, `${own}/`) : [[own, new SiteFile(path)]];
    });
}
