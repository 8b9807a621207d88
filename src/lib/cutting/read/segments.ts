import { InputError } from '../../input-error.ts';
import { replaceEach } from '../../long-text.ts';
import { cleanText } from '../../text.ts';
import type { Ends, Segment } from '../segment.ts';
import type { Unit } from '../unit.ts';
import { Collector, type Problem, type Skipped } from './collector.ts';
import { readLines } from './lines.ts';
import { findList, readList } from './list.ts';
import type { Place, Row } from './rows.ts';
import type { Header } from './table.ts';

/** Text copied from a chat often comes inside these. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;

export interface Reading {
  readonly segments: Segment[];
  readonly unit: Unit;
  readonly problems: readonly Problem[];
  readonly skipped: Skipped;
  /** Where the first 200 segments are, in the text as `cleanText` gives it. */
  readonly places: readonly Place[];
  readonly isList: boolean;
  readonly header?: Header;
  readonly countRow?: Row;
}

/** Keeps the good lines and lists the bad ones. With more bad ones than allowed, throws the first. */
export function readSegments(source: string, ends: Ends, problemsAllowed: number): Reading {
  if (ends !== 'inclusive' && ends !== 'exclusive') {
    throw new InputError(`Ends are “inclusive” or “exclusive”, not “${String(ends)}”.`);
  }
  const lines = replaceEach(cleanText(source), /[\u0085\u2028\u2029\f\v]/g, () => '\n');
  const text = replaceEach(lines, CODE_FENCE, ([fence]) => ' '.repeat(fence.length));
  const collector = new Collector(ends, problemsAllowed);
  const opening = findList(text);
  if (opening) readList(text, opening, collector);
  const preamble = opening ? undefined : readLines(text, collector);
  const { segments, unit, problems, skipped, places } = collector;
  return {
    segments,
    unit,
    problems,
    skipped,
    places,
    isList: !!opening,
    header: preamble?.header,
    countRow: preamble?.count?.row,
  };
}

/** The segments that come back always include their ends: exclusive `1 3` gives 1 to 2. */
export function parseSegments(text: string, options?: { ends?: Ends }): Segment[] {
  return readSegments(text, options?.ends ?? 'inclusive', 0).segments;
}
