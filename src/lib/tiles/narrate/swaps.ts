import { count } from '../../words.ts';
import {
  afterSwaps,
  cycleFrom,
  cyclesOf,
  splitsACycle,
  swapsNeeded,
  type Shuffle,
  type Swap,
} from '../algorithms/cycles.ts';
import type { SwapStep } from '../algorithms/fewest-swaps.ts';
import { letter } from './names.ts';

export const showsAt = (step: SwapStep, start: Shuffle): number[] =>
  afterSwaps(start, step.swaps.slice(0, step.made));

/** "9 tiles − 3 cycles = 6 swaps". */
export function sumText(shows: Shuffle): string {
  const cycles = count(cyclesOf(shows).length, 'cycle');
  return `${shows.length} tiles − ${cycles} = ${count(swapsNeeded(shows), 'swap')}`;
}

/** What a swap does to the cycles of `before`. */
export function narrateSwap(before: Shuffle, swap: Swap): string {
  const pair = swap.map(letter).join(' and ');
  const lengths = (shows: Shuffle): number[] => swap.map((place) => cycleFrom(shows, place).length);
  const [was, now] = [lengths(before), lengths(afterSwaps(before, [swap]))];
  return splitsACycle(before, swap)
    ? `${pair} were in one cycle of ${was[0]}. It split into cycles of ${now[0]} and ${now[1]}: one step closer.`
    : `${pair} were in different cycles, of ${was[0]} and ${was[1]}. They joined into one of ${now[0]}: one step further away.`;
}

/** For a reader who has not met cycles yet. */
export function narrateSendingHome(step: SwapStep, start: Shuffle): string {
  const { label, place = 0, home = 0, made } = step;
  const [here, there] = [letter(place), letter(home)];
  switch (label) {
    case 'start':
      return 'Take any piece that is in the wrong tile, and send it home.';
    case 'look':
      return `Look at tile ${here}.`;
    case 'follow':
      return `The piece in tile ${here} belongs in tile ${there}. Send it home.`;
    case 'swap':
      return showsAt(step, start)[place] === place
        ? 'That piece is home, and so is the one that came back.'
        : 'That piece is home. The one that came back is next.';
    case 'done':
      return `Every piece is home after ${count(made, 'swap')}.`;
  }
}

export function narrateSolver(step: SwapStep, start: Shuffle): string {
  const { label, place = 0, home = 0, made } = step;
  const shows = showsAt(step, start);
  const [here, there] = [letter(place), letter(home)];
  switch (label) {
    case 'start':
      return `An arrow leads from each piece to its home. ${sumText(start)} to make.`;
    case 'look':
      return shows[place] === place
        ? `Tile ${here} already shows the right piece. Move on.`
        : `Tile ${here} shows the wrong piece. It is in a cycle of ${cycleFrom(shows, place).length}.`;
    case 'follow':
      return `The piece in tile ${here} belongs in tile ${there}.`;
    case 'swap':
      return shows[place] === place
        ? `Swap ${here} and ${there}. They were the last two of their cycle, so both pieces are home.`
        : `Swap ${here} and ${there}. Piece ${there} is home, and the cycle shrinks to ${cycleFrom(shows, place).length}.`;
    case 'done':
      return `Every piece is home after ${count(made, 'swap')}, and every tile is a cycle of its own.`;
  }
}
