import { InputError } from '../../input-error.ts';
import { cleanText } from '../../text.ts';
import type { Ends, Segment } from '../segment.ts';
import { Collector, type Problem } from './collector.ts';
import { readLines } from './lines.ts';
import { findList, readList } from './list.ts';

/** Text copied from a chat often comes inside these. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;

export interface Reading {
  readonly segments: Segment[];
  readonly problems: readonly Problem[];
}

/** Keeps the good lines and lists the bad ones. With more bad ones than allowed, throws the first. */
export function readSegments(source: string, ends: Ends, problemsAllowed: number): Reading {
  if (ends !== 'inclusive' && ends !== 'exclusive') {
    throw new InputError(`Ends are “inclusive” or “exclusive”, not “${String(ends)}”.`);
  }
  const text = cleanText(source)
    .replace(/[\u0085\u2028\u2029\f\v]/g, '\n')
    .replace(CODE_FENCE, '');
  const collector = new Collector(ends, problemsAllowed);
  const opening = findList(text);
  if (opening) readList(text, opening, collector);
  else readLines(text, collector);
  return { segments: collector.segments, problems: collector.problems };
}

/** The segments that come back always include their ends: exclusive `1 3` gives 1 to 2. */
export function parseSegments(text: string, options?: { ends?: Ends }): Segment[] {
  return readSegments(text, options?.ends ?? 'inclusive', 0).segments;
}
