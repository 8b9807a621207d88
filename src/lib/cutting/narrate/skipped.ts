import { count, quote } from '../../words.ts';
import type { Skipped } from '../read/collector.ts';

/** A sentence for each skipped line, up to `most`. */
export function narrateSkipped({ total, first }: Skipped, most = first.length): string[] {
  const named = first
    .slice(0, most)
    .map(({ line, text }) => `Line ${line}, ${quote(text)}, was skipped as a title.`);
  const others = total - named.length;
  return others > 0 ? [...named, `Also skipped: ${count(others, 'more line')}.`] : named;
}
