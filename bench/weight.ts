import { sum } from 'd3-array';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';

/** The most gzipped bytes that a lesson may load, scrolled to its end. */
export const WEIGHT_LIMITS = { script: 100_000, fonts: 100_000, everything: 240_000 };

export type Weight = typeof WEIGHT_LIMITS;

/**
 * Notes each file that `page` asks for from the site in `folder`, which is served at `address`.
 * The function that it returns weighs those so far, each gzipped alone.
 */
export function watchWeight(page: Page, folder: string, address: string): () => Weight {
  const files = new Set<string>();
  page.on('request', (request) => {
    const [url] = request.url().split(/[?#]/);
    if (url.startsWith(address)) files.add(url.replace(/\/$/, '/index.html').slice(address.length));
  });
  const weigh = (kind: RegExp): number =>
    sum(files, (file) => (kind.test(file) ? gzipSync(readFileSync(join(folder, file))).length : 0));
  return () => ({
    script: weigh(/\.(js|wasm)$/),
    fonts: weigh(/\.(woff2?|ttf)$/),
    everything: weigh(/./),
  });
}

/** A sentence for each limit that is passed. */
export const overweight = (weight: Weight): string[] =>
  (Object.keys(weight) as (keyof Weight)[])
    .filter((kind) => weight[kind] > WEIGHT_LIMITS[kind])
    .map((kind) => `${kind}: ${weight[kind]} bytes, over the limit of ${WEIGHT_LIMITS[kind]}`);
