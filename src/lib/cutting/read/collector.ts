import { explain, InputError } from '../../input-error.ts';
import { MAX_SEGMENTS, nameOf, TOO_MANY_SEGMENTS, type Ends, type Segment } from '../segment.ts';
import type { Unit } from '../unit.ts';
import type { Pair } from './position.ts';
import type { Place, Row } from './rows.ts';
import { Timeline } from './timeline.ts';

export interface Problem {
  readonly line: number;
  readonly message: string;
}

/** Lines that were passed over, other than comments, rules and the header. */
export interface Skipped {
  total: number;
  readonly first: Pick<Row, 'line' | 'text'>[];
}

/** No drawing has more segments, and no more titles fit above them. */
const MOST_LISTED = 200;

/** Gathers the good segments, and the bad lines until there are too many to go on. */
export class Collector {
  readonly segments: Segment[] = [];
  /** Where each of the first segments was written. */
  readonly places: Place[] = [];
  readonly problems: Problem[] = [];
  readonly skipped: Skipped = { total: 0, first: [] };
  readonly ends: Ends;
  readonly #problemsAllowed: number;
  readonly #timeline = new Timeline();

  constructor(ends: Ends, problemsAllowed: number) {
    this.ends = ends;
    this.#problemsAllowed = problemsAllowed;
  }

  get unit(): Unit {
    return this.#timeline.unit;
  }

  take(place: Place, read: () => Pair): void {
    const { line } = place;
    if (this.segments.length === MAX_SEGMENTS) throw new InputError(TOO_MANY_SEGMENTS, line);
    try {
      const segment = this.#timeline.place(read(), line, this.segments);
      if (this.ends === 'exclusive' && --segment.end < segment.start) {
        const name = nameOf(segment, this.ends, this.unit);
        throw new InputError(`With exclusive ends, ${name} is empty, so no cut can hit it.`);
      }
      if (this.segments.push(segment) <= MOST_LISTED) this.places.push(place);
    } catch (error) {
      this.refuse(line, explain(error));
    }
  }

  skip(line: number, text: string): void {
    if (++this.skipped.total <= MOST_LISTED) this.skipped.first.push({ line, text: text.trim() });
  }

  refuse(line: number, message: string): void {
    this.problems.push({ line, message });
    if (this.problems.length <= this.#problemsAllowed) return;
    throw new InputError(this.problems[0].message, this.problems[0].line);
  }
}
