import { bisectRight } from 'd3-array';
import { PeakTree } from './peak-tree.ts';
import { RULES, type RuleId } from '../rules.ts';
import type { Segment } from '../../segment.ts';

/** The sort is stable, so ties stay in the order listed. */
function orderBy(segments: readonly Segment[], measure: (of: Segment) => number): number[] {
  const measures = Float64Array.from(segments, measure);
  return Array.from(segments.keys()).sort((a, b) => measures[a] - measures[b]);
}

/** The segments that no cut has hit yet. */
class Remaining {
  readonly #segments: readonly Segment[];
  readonly #byStart: number[];
  readonly #ends: PeakTree;
  readonly isHit: Uint8Array;

  constructor(segments: readonly Segment[]) {
    this.#segments = segments;
    this.#byStart = orderBy(segments, ({ start }) => start);
    this.#ends = new PeakTree(this.#byStart.map((index) => segments[index].end));
    this.isHit = new Uint8Array(segments.length);
  }

  /** Removes the segments that the cut hits, and returns them. */
  cutAt(cut: number): Segment[] {
    const hit: Segment[] = [];
    for (;;) {
      const place = this.#ends.firstAtLeast(cut);
      const index = this.#byStart[place];
      if (place < 0 || this.#segments[index].start > cut) return hit;
      this.#ends.add(place, place + 1, -Infinity);
      this.isHit[index] = 1;
      hit.push(this.#segments[index]);
    }
  }
}

function cutBusiest(segments: readonly Segment[], remaining: Remaining): number[] {
  const starts = Float64Array.from(segments, ({ start }) => start).sort();
  const crowds = new PeakTree(new Float64Array(starts.length));
  const count = ({ start, end }: Segment, change: number): void =>
    crowds.add(bisectRight(starts, start - 1), bisectRight(starts, end), change);
  for (const segment of segments) count(segment, 1);
  const cuts: number[] = [];
  while (crowds.peak > 0) {
    const cut = starts[crowds.firstAtLeast(crowds.peak)];
    cuts.push(cut);
    for (const segment of remaining.cutAt(cut)) count(segment, -1);
  }
  return cuts;
}

/** The tuned path: the cuts of `followRule`, in O(n log n) and with no steps. */
export function cutMany(segments: readonly Segment[], rule: RuleId): number[] {
  const { measure } = RULES[rule];
  const remaining = new Remaining(segments);
  if (!measure) return cutBusiest(segments, remaining);
  const cuts: number[] = [];
  for (const index of orderBy(segments, measure)) {
    if (remaining.isHit[index]) continue;
    cuts.push(segments[index].end);
    remaining.cutAt(segments[index].end);
  }
  return cuts;
}
