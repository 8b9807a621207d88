import { loadFile } from '../../loading/load.ts';
import { HASH_LENGTH, readStamp } from '../release.ts';
import { ownCopy } from './copies.ts';
import { base, release } from './scope.ts';

export const isHashed = (path: string): boolean => path.startsWith('_astro/');

/** The bytes so far of each file that is on its way. */
export const arriving = new Map<string, number>();

/** False for another release's file, and for a page that a host sends in place of a missing one. */
export async function isOwn(path: string, body: Blob): Promise<boolean> {
  if (isHashed(path)) return !body.type.includes('html');
  if (release.pages.includes(path)) return readStamp(await body.text())?.id === release.id;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await body.arrayBuffer()));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return hex.slice(0, HASH_LENGTH) === release.hashes[path];
}

/** Without the host's headers, whose `Vary` and `Content-Encoding` no longer hold. */
export const store = async (path: string, body: Blob): Promise<void> =>
  (await ownCopy()).put(base + path, new Response(body));

export function fetchOwn(path: string): Promise<Blob> {
  return loadFile(base + path, async (response, onword) => {
    const reader = response.body?.getReader();
    const parts = [];
    let bytes = 0;
    for (let part; (part = (await reader?.read())?.value); onword()) {
      parts.push(part);
      arriving.set(path, (bytes += part.length));
    }
    const body = new Blob(parts, { type: response.headers.get('Content-Type') ?? '' });
    if (await isOwn(path, body)) return body;
    throw new Error(`${path} is not of this release.`);
  }).finally(() => arriving.delete(path));
}
