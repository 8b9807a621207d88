import { explain, InputError } from '../../input-error.ts';
import { MAX_SEGMENTS, TOO_MANY_SEGMENTS, type Ends, type Segment } from '../segment.ts';
import type { Pair } from './pair.ts';

export interface Problem {
  readonly line: number;
  readonly message: string;
}

function toSegment([start, end]: Pair, ends: Ends): Segment {
  if (end < start) throw new InputError(`The end, ${end}, comes before the start, ${start}.`);
  if (ends === 'inclusive') return { start, end };
  if (end > start) return { start, end: end - 1 };
  throw new InputError(`With exclusive ends, [${start}, ${end}) is empty, so no cut can hit it.`);
}

/** Gathers the good segments, and the bad lines until there are too many to go on. */
export class Collector {
  readonly segments: Segment[] = [];
  readonly problems: Problem[] = [];
  readonly ends: Ends;
  readonly #problemsAllowed: number;

  constructor(ends: Ends, problemsAllowed: number) {
    this.ends = ends;
    this.#problemsAllowed = problemsAllowed;
  }

  take(line: number, read: () => Pair): void {
    if (this.segments.length === MAX_SEGMENTS) throw new InputError(TOO_MANY_SEGMENTS, line);
    try {
      this.segments.push(toSegment(read(), this.ends));
    } catch (error) {
      this.refuse(line, explain(error));
    }
  }

  refuse(line: number, message: string): void {
    this.problems.push({ line, message });
    if (this.problems.length <= this.#problemsAllowed) return;
    throw new InputError(this.problems[0].message, this.problems[0].line);
  }
}
