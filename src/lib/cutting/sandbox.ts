import * as v from 'valibot';
import { explain, InputError } from '../input-error.ts';
import type { Schema } from '../schema.ts';
import { cutMany } from './algorithms/fast/cut-many.ts';
import { fewestCuts } from './algorithms/fewest-cuts.ts';
import { whyNotDrawn, type Level } from './level.ts';
import { readSegments } from './read/segments.ts';
import { RULE_IDS, type RuleId } from './algorithms/rules.ts';
import type { Ends } from './segment.ts';

/** What the sandbox saves, and puts in a link. The text is kept exactly as it was written. */
export interface Workings {
  readonly text: string;
  readonly ends: Ends;
  readonly rule: RuleId;
}

export interface Fault {
  readonly message: string;
  readonly line?: number;
}

export interface Findings {
  readonly total: number;
  /** Empty when `notDrawn` says why. */
  readonly level: Level;
  readonly notDrawn?: string;
  readonly fewest: readonly number[];
  /** By the chosen rule, in the order that it makes them. */
  readonly cuts: readonly number[];
  readonly faults: readonly Fault[];
}

/** Longer text is read in a worker, and is neither shown, saved nor linked. */
export const LONGEST_SHOWN_TEXT = 50_000;
const BAD_LINES_ALLOWED = 100;

export const workingsSchema: Schema<Workings> = v.object({
  text: v.pipe(v.string(), v.maxLength(LONGEST_SHOWN_TEXT)),
  ends: v.picklist(['inclusive', 'exclusive']),
  rule: v.picklist(RULE_IDS),
});

export function examine({ text, ends, rule }: Workings): Findings {
  try {
    const { segments, problems } = readSegments(text, ends, BAD_LINES_ALLOWED);
    const notDrawn = whyNotDrawn(segments);
    const fewest = fewestCuts(segments).cuts;
    return {
      total: segments.length,
      level: notDrawn ? [] : segments,
      notDrawn,
      fewest,
      cuts: rule === 'ends-first' ? fewest : cutMany(segments, rule),
      faults: problems.map(({ line, message }) => ({ line, message: `Line ${line}: ${message}` })),
    };
  } catch (error) {
    const line = error instanceof InputError ? error.line : undefined;
    return {
      total: 0,
      level: [],
      fewest: [],
      cuts: [],
      faults: [{ message: explain(error), line }],
    };
  }
}
