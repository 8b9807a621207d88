import { replacedAt, withoutAt } from '../../lists.ts';
import { createRandom } from '../../random.ts';
import { cutsNeeded } from '../algorithms/fewest-cuts.ts';
import { cutsByRule } from '../algorithms/follow-rule.ts';
import { randomLevel } from '../examples/levels.ts';
import type { Level } from '../level.ts';
import { RULE_IDS, RULES, type RuleId } from '../algorithms/rules.ts';

export interface RaceSetup {
  readonly seed: number;
  readonly levels: number;
  /** Segments a level. */
  readonly size: number;
}

export interface Tally {
  readonly rule: RuleId;
  readonly losses: number;
  /** Levels lost by one cut, by two, and by three or more. */
  readonly lostBy: readonly number[];
  /** The smallest level lost, once the segments that play no part in the loss are taken out. */
  readonly smallest?: Level;
}

export interface Standings {
  readonly levels: number;
  readonly tallies: readonly Tally[];
}

export const USUAL_RACE: RaceSetup = { seed: 1, levels: 10_000, size: 10 };

export const wastedCuts = (level: Level, rule: RuleId): number =>
  cutsByRule(level, rule).length - cutsNeeded(level);

function trimmed(level: Level, rule: RuleId): Level {
  for (const index of level.keys()) {
    const smaller = withoutAt(level, index);
    if (wastedCuts(smaller, rule) > 0) return trimmed(smaller, rule);
  }
  return level;
}

function withLevel(tally: Tally, level: Level, needed: number): Tally {
  const { rule, losses, lostBy } = tally;
  const wasted = cutsByRule(level, rule).length - needed;
  if (wasted === 0) return tally;
  const record = tally.smallest?.length ?? Infinity;
  const rival = record > RULES[rule].smallestLoss ? trimmed(level, rule) : level;
  const margin = Math.min(wasted, lostBy.length) - 1;
  return {
    rule,
    losses: losses + 1,
    lostBy: replacedAt(lostBy, margin, lostBy[margin] + 1),
    smallest: rival.length < record ? rival : tally.smallest,
  };
}

/** Every rule plays the same random levels. Yields the standings after each one. */
export function* race({ seed, levels, size }: RaceSetup): Generator<Standings, Standings, void> {
  const random = createRandom(seed);
  let tallies: Tally[] = RULE_IDS.map((rule) => ({ rule, losses: 0, lostBy: [0, 0, 0] }));
  for (let played = 1; played <= levels; played++) {
    const level = randomLevel(random, size);
    const needed = cutsNeeded(level);
    tallies = tallies.map((tally) => withLevel(tally, level, needed));
    yield { levels: played, tallies };
  }
  return { levels, tallies };
}
