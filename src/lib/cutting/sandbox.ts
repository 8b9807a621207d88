import * as v from 'valibot';
import { explain, InputError } from '../input-error.ts';
import type { Schema } from '../schema.ts';
import { cutMany } from './algorithms/fast/cut-many.ts';
import { fewestCuts } from './algorithms/fewest-cuts.ts';
import { whyNotDrawn, type Level } from './level.ts';
import { narrateSkipped } from './narrate/skipped.ts';
import { readSegments } from './read/segments.ts';
import { RULE_IDS, type RuleId } from './algorithms/rules.ts';
import type { Ends } from './segment.ts';
import type { Unit } from './unit.ts';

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
  readonly unit: Unit;
  readonly faults: readonly Fault[];
  /** Names the lines that were skipped. Empty if none was. */
  readonly skipped: string;
}

/** Longer text is read in a worker, and is neither shown, saved nor linked. */
export const LONGEST_SHOWN_TEXT = 50_000;
const BAD_LINES_ALLOWED = 100;
const SKIPPED_LINES_NAMED = 10;

export const workingsSchema: Schema<Workings> = v.object({
  text: v.pipe(v.string(), v.maxLength(LONGEST_SHOWN_TEXT)),
  ends: v.picklist(['inclusive', 'exclusive']),
  rule: v.picklist(RULE_IDS),
});

export function examine({ text, ends, rule }: Workings): Findings {
  try {
    const { segments, unit, problems, skipped } = readSegments(text, ends, BAD_LINES_ALLOWED);
    const notDrawn = whyNotDrawn(segments, unit);
    const fewest = fewestCuts(segments).cuts;
    return {
      total: segments.length,
      level: notDrawn ? [] : segments,
      notDrawn,
      unit,
      skipped: narrateSkipped(skipped, SKIPPED_LINES_NAMED).join(' '),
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
      unit: 'number',
      skipped: '',
      faults: [{ message: explain(error), line }],
    };
  }
}
