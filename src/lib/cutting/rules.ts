import { busiestPoint } from './crowds.ts';
import { firstToEnd, lowest, type Segment } from './segment.ts';

export interface Choice {
  readonly cut: number;
  /** The segment at whose end the cut goes, for a rule that picks one. */
  readonly segment?: Segment;
}

export interface Rule {
  readonly name: string;
  /** Completes "Cut at …". */
  readonly where: string;
  /** The size of the smallest level that it loses. */
  readonly smallestLoss: number;
  choose(remaining: readonly Segment[]): Choice;
}

const atEndOf = (segment: Segment): Choice => ({ cut: segment.end, segment });

export const RULE_IDS = ['busiest', 'shortest', 'starts-first', 'ends-first'] as const;
export type RuleId = (typeof RULE_IDS)[number];

export const RULES: Readonly<Record<RuleId, Rule>> = {
  busiest: {
    name: 'Busiest point',
    where: 'the point that the most segments cross',
    smallestLoss: 5,
    choose: (remaining) => ({ cut: busiestPoint(remaining) }),
  },
  shortest: {
    name: 'Shortest first',
    where: 'the end of the shortest segment',
    smallestLoss: 2,
    choose: (remaining) => atEndOf(lowest(remaining, ({ start, end }) => end - start)),
  },
  'starts-first': {
    name: 'Earliest start',
    where: 'the end of the segment that starts first',
    smallestLoss: 2,
    choose: (remaining) => atEndOf(lowest(remaining, ({ start }) => start)),
  },
  'ends-first': {
    name: 'Earliest end',
    where: 'the end of the segment that ends first',
    smallestLoss: Infinity,
    choose: (remaining) => atEndOf(firstToEnd(remaining)),
  },
};
