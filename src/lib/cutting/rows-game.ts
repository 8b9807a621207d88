import * as v from 'valibot';
import type { GameRules, GameStatus } from '../game.ts';
import { InputError } from '../input-error.ts';
import { createRandom } from '../random.ts';
import { wholeNumber } from '../schema.ts';
import { count } from '../words.ts';
import { packedLevel } from './examples/packed-levels.ts';
import { levelSchema, type Level } from './level.ts';
import {
  blockerIn,
  inFirstFreeRows,
  orderBy,
  rowName,
  rowsNeeded,
  rowsUsed,
  type Rows,
} from './rows.ts';
import { nameOf } from './segment.ts';

export interface Hanging {
  readonly index: number;
  readonly row: number;
}

/** A hint tries every way to go on, which is quick only for a small level. */
const MOST_SEGMENTS = 12;

const LEVELS = [
  { name: '1. Room to move', size: 9, rows: 4, isTrap: false },
  { name: '2. One row fewer', size: 9, rows: 3, isTrap: true },
  { name: '3. Tight fit', size: 11, rows: 4, isTrap: true },
  { name: '4. The full wall', size: 12, rows: 4, isTrap: true },
];

export const rowsAfter = (level: Level, moves: readonly Hanging[]): Rows =>
  level.map((_, at) => moves.find(({ index }) => index === at)?.row);

const freeRows = (level: Level, rows: Rows, index: number, allowed: number): number[] =>
  [...Array(allowed).keys()].filter((row) => !blockerIn(level, rows, index, row));

/** A loose segment that fits in no row. */
export function strandedIn(level: Level, rows: Rows): number | undefined {
  const allowed = rowsNeeded(level);
  return [...level.keys()].find(
    (index) => rows[index] === undefined && freeRows(level, rows, index, allowed).length === 0,
  );
}

/** Moves that win from here, by start, or undefined if none do. */
export function wayToWin(level: Level, moves: readonly Hanging[]): Hanging[] | undefined {
  const rows = [...rowsAfter(level, moves)];
  const allowed = rowsNeeded(level);
  function hang([index, ...rest]: readonly number[]): Hanging[] | undefined {
    if (index === undefined) return [];
    for (const row of freeRows(level, rows, index, allowed)) {
      rows[index] = row;
      const later = hang(rest);
      rows[index] = undefined;
      if (later) return [{ index, row }, ...later];
    }
    return undefined;
  }
  return hang(orderBy(level, 'start').filter((index) => rows[index] === undefined));
}

function status(level: Level, moves: readonly Hanging[]): GameStatus {
  if (level.length > MOST_SEGMENTS) {
    throw new InputError(`This game holds at most ${MOST_SEGMENTS} segments.`);
  }
  const [rows, allowed] = [rowsAfter(level, moves), rowsNeeded(level)];
  const loose = rows.filter((row) => row === undefined).length;
  if (
    loose + moves.length !== level.length ||
    moves.some(({ index, row }) => row >= allowed || blockerIn(level, rows, index, row))
  ) {
    throw new InputError('The moves of this game do not fit its level.');
  }
  if (loose === 0) {
    const message = `Every segment hangs, in ${count(allowed, 'row')}. Nobody can do it with fewer.`;
    return { outcome: 'won', message };
  }
  const stranded = strandedIn(level, rows);
  if (stranded === undefined) {
    const message = `${count(loose, 'segment')} to hang, in ${count(allowed, 'row')}.`;
    return { outcome: 'playing', message };
  }
  const message = `${nameOf(level[stranded])} now fits in no row. Undo, or ask for a hint to see which move lost.`;
  return { outcome: 'lost', message };
}

function hint(level: Level, moves: readonly Hanging[]): string {
  const fatal = moves.findIndex((_, at) => !wayToWin(level, moves.slice(0, at + 1)));
  if (fatal >= 0) {
    const { index, row } = moves[fatal];
    return `There is no way to win after move ${fatal + 1}, which put ${nameOf(level[index])} in row ${rowName(row)}. Undo it.`;
  }
  const [next] = wayToWin(level, moves) ?? [];
  return next
    ? `Work from left to right. Of the loose segments, ${nameOf(level[next.index])} starts first. It can go in row ${rowName(next.row)}.`
    : 'Nothing is left to hang.';
}

export const rowsGame: GameRules<Level, Hanging> = {
  levels: LEVELS.map(({ name }) => name),
  puzzle: levelSchema,
  move: v.object({ index: wholeNumber(0, MOST_SEGMENTS), row: wholeNumber(0, MOST_SEGMENTS) }),
  generate(stage, seed) {
    const { size, rows, isTrap } = LEVELS[stage];
    const random = createRandom(seed);
    for (;;) {
      const level = packedLevel(random, size, rows);
      const loses = (order: number[]): boolean => rowsUsed(inFirstFreeRows(level, order)) > rows;
      if (loses([...level.keys()]) && (!isTrap || loses(orderBy(level, 'end')))) return level;
    }
  },
  status,
  hint,
};
