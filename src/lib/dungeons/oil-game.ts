import type { GameRules } from '../game.ts';
import { InputError } from '../input-error.ts';
import { routeOf } from './algorithms/dijkstra.ts';
import { floorExample } from './examples/floors.ts';
import {
  anyRoom,
  cheapestOn,
  floorSchema,
  roomName,
  spentAlong,
  type PaintedFloor,
} from './painted-floor.ts';

/** The lamp holds just enough for a cheapest route. */
export const oilFor = (floor: PaintedFloor): number => cheapestOn(floor).costs[floor.goal];

export const oilLeft = (floor: PaintedFloor, moves: readonly number[]): number =>
  oilFor(floor) - spentAlong(floor, [floor.start, ...moves])[moves.length];

const SIZES = [
  [4, 4],
  [6, 5],
  [7, 6],
];

export const oilGame: GameRules<PaintedFloor, number> = {
  levels: SIZES.map(([columns, rows]) => `${columns * rows} rooms`),
  puzzle: floorSchema,
  move: anyRoom,
  generate: (level, seed) => floorExample(seed, SIZES[level][0], SIZES[level][1]),
  status(floor, moves) {
    const left = oilLeft(floor, moves);
    if (!Number.isFinite(left)) throw new InputError('This game needs a way through solid rock.');
    const here = moves.at(-1) ?? floor.start;
    if (here === floor.goal && left === 0) {
      return {
        outcome: 'won',
        message: `You reach the crown with the last of your oil. No route costs less than ${oilFor(floor)}.`,
      };
    }
    if (left <= 0) {
      return {
        outcome: 'lost',
        message: `Your lamp goes out on the way through ${roomName(floor, here)}. Undo, or restart and try another way.`,
      };
    }
    const message =
      moves.length === 0
        ? `Your lamp holds ${left} oil, which is just enough. Pick a dashed room, or use the arrow keys.`
        : `You are in ${roomName(floor, here)}, with ${left} oil left.`;
    return { outcome: 'playing', message };
  },
  hint(floor, moves) {
    const onward = (made: number): PaintedFloor => ({
      ...floor,
      start: moves[made - 1] ?? floor.start,
    });
    const fatal = moves.findIndex(
      (_, at) => oilFor(onward(at + 1)) > oilLeft(floor, moves.slice(0, at + 1)),
    );
    if (fatal >= 0)
      return `After your move to ${roomName(floor, moves[fatal])}, there was too little oil for any route. Undo that move.`;
    const [, next = floor.goal] = routeOf(cheapestOn(onward(moves.length)), floor.goal);
    return `You still have enough oil. Try ${roomName(floor, next)}.`;
  },
};
