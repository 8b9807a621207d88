import { busiestPoint } from './crowds.ts';
import { lowest, type Segment } from '../segment.ts';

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
  /** For a rule that cuts at the end of the segment with the least of this. */
  readonly measure?: (of: Segment) => number;
  choose(remaining: readonly Segment[]): Choice;
}

const atEndOfLeast = (measure: (of: Segment) => number): Pick<Rule, 'measure' | 'choose'> => ({
  measure,
  choose(remaining) {
    const segment = lowest(remaining, measure);
    return { cut: segment.end, segment };
  },
});

export const RULE_IDS = ['busiest', 'shortest', 'starts-first', 'ends-first'] as const;
export type RuleId = (typeof RULE_IDS)[number];

export const RULES: Readonly<Record<RuleId, Rule>> = {
  busiest: {
    name: 'Busiest point',
    where: 'the point that hits the most segments',
    smallestLoss: 5,
    choose: (remaining) => ({ cut: busiestPoint(remaining) }),
  },
  shortest: {
    name: 'Shortest first',
    where: 'the end of the shortest segment',
    smallestLoss: 2,
    ...atEndOfLeast(({ start, end }) => end - start),
  },
  'starts-first': {
    name: 'Earliest start',
    where: 'the end of the segment that starts first',
    smallestLoss: 2,
    ...atEndOfLeast(({ start }) => start),
  },
  'ends-first': {
    name: 'Earliest end',
    where: 'the end of the segment that ends first',
    smallestLoss: Infinity,
    ...atEndOfLeast(({ end }) => end),
  },
};
