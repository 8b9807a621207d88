import type { GameRules, GameStatus } from '../game.ts';
import { InputError } from '../input-error.ts';
import { createRandom } from '../random.ts';
import { count, list } from '../words.ts';
import { cycleIn } from './algorithms/take-free.ts';
import {
  arrowGraphSchema,
  freePatterns,
  hasArrow,
  showCycle,
  waitsFor,
  type ArrowGraph,
} from './arrow-graph.ts';
import { onRing, randomStackGraph, randomStuckGraph } from './examples/arrow-graphs.ts';
import { named } from './narrate/arrows.ts';
import { patternSchema } from './schemas.ts';

const LEVELS = [
  { name: '1. The lost sequence', size: 7, stuckShare: 0 },
  { name: '2. One arrow too many', size: 7, stuckShare: 1 },
  { name: '3. Nine patterns', size: 9, stuckShare: 0.5 },
  { name: '4. All twelve', size: 12, stuckShare: 0.5 },
];

/** Picks put patterns down while any is free. After that they walk along the arrows. */
export interface ArrowPosition {
  readonly placed: readonly number[];
  readonly trail: readonly number[];
  /** Set once the trail has come back to a pattern that is on it. */
  readonly cycle?: readonly number[];
  /** A last pick that broke the rules. */
  readonly refused?: number;
}

export function positionAfter(graph: ArrowGraph, picks: readonly number[]): ArrowPosition {
  const [placed, trail]: number[][] = [[], []];
  for (const [at, pick] of picks.entries()) {
    if (!graph.patterns.includes(pick) || placed.includes(pick)) {
      throw new InputError('This game picks a pattern that is not there.');
    }
    const free = freePatterns(graph, placed);
    const here = trail.at(-1);
    const isAllowed =
      free.length > 0
        ? free.includes(pick)
        : here === undefined || hasArrow(graph.arrows, here, pick);
    if (isAllowed && !trail.includes(pick)) {
      (free.length > 0 ? placed : trail).push(pick);
      continue;
    }
    if (at < picks.length - 1) throw new InputError('This game has picks after its end.');
    return isAllowed
      ? { placed, trail, cycle: trail.slice(trail.indexOf(pick)) }
      : { placed, trail, refused: pick };
  }
  return { placed, trail };
}

const playing = (message: string): GameStatus => ({ outcome: 'playing', message });
const lost = (message: string): GameStatus => ({ outcome: 'lost', message });

function status(graph: ArrowGraph, picks: readonly number[]): GameStatus {
  const { placed, trail, cycle, refused } = positionAfter(graph, picks);
  const left = graph.patterns.length - placed.length;
  const here = trail.at(-1);
  if (left === 0) {
    return { outcome: 'won', message: 'Every arrow is obeyed, and the quilt is whole again.' };
  }
  if (cycle) {
    const message = `${showCycle(cycle)}. Each waits for the one before it, so nobody can make this quilt.`;
    return { outcome: 'won', message };
  }
  if (here === undefined) {
    if (refused !== undefined) {
      const earlier = list(waitsFor(graph, placed, refused).map(named));
      return lost(`Too soon: ${earlier} must come before ${named(refused)}. Undo that pick.`);
    }
    return freePatterns(graph, placed).length > 0
      ? playing(`${count(left, 'pattern')} to put down. Which one can go now?`)
      : playing(
          'Stuck! No pattern can go next. Show why: pick one, and follow the arrows until you come round in a circle.',
        );
  }
  if (refused !== undefined) {
    return lost(`No arrow leads from ${named(here)} to ${named(refused)}. Undo that pick.`);
  }
  return graph.arrows.some(([from]) => from === here)
    ? playing(`You are at ${named(here)}. Follow an arrow, and try to come round in a circle.`)
    : lost(`No arrow leaves ${named(here)}, so it is on no circle. Undo, and try another way.`);
}

function hint(graph: ArrowGraph, picks: readonly number[]): string {
  const { placed, trail, refused } = positionAfter(graph, picks);
  if (refused !== undefined) return 'Undo your last pick. Look at which way each arrow points.';
  const [free] = freePatterns(graph, placed);
  if (free !== undefined) return `No arrow points at ${named(free)}, so it waits for nothing.`;
  const cycle = cycleIn(graph);
  if (cycle.length === 0) return 'Every pattern is down.';
  const place = cycle.indexOf(trail.at(-1) ?? -1);
  if (place >= 0) return `Go on to ${named(cycle[(place + 1) % cycle.length])}.`;
  return trail.length > 0
    ? `Undo your walk, and start again from ${named(cycle[0])}.`
    : `Start from ${named(cycle[0])}.`;
}

export const arrowGame: GameRules<ArrowGraph, number> = {
  levels: LEVELS.map(({ name }) => name),
  puzzle: arrowGraphSchema,
  move: patternSchema,
  generate(level, seed) {
    const { size, stuckShare } = LEVELS[level];
    const random = createRandom(seed);
    const make = random.float() < stuckShare ? randomStuckGraph : randomStackGraph;
    return onRing(make(random, size), random);
  },
  status,
  hint,
};
