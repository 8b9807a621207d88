import { cyclesOf, swapsNeeded, withCycles, type Shuffle } from './cycles.ts';
import type { Groups } from './look-alikes.ts';

export function wrongPlaces(shows: Shuffle, groups?: Groups): number[] {
  const look = (piece: number): number => groups?.[piece] ?? piece;
  return shows.flatMap((piece, place) => (look(piece) === look(place) ? [] : [place]));
}

/** Breadth-first, through the places in `open`, each of which suits the piece of the one before. */
function shortestLoop(start: number, open: Set<number>, shows: Shuffle, groups: Groups): number[] {
  const cameFrom = new Map([[start, start]]);
  for (const place of cameFrom.keys()) {
    const wanted = groups[shows[place]];
    if (wanted === groups[start]) {
      const loop = [place];
      while (loop[0] !== start) loop.unshift(cameFrom.get(loop[0]) ?? start);
      return loop;
    }
    for (const next of open) {
      if (groups[next] === wanted && !cameFrom.has(next)) cameFrom.set(next, place);
    }
  }
  throw new Error('Each group has as many wrong places as stray pieces, so a loop must exist.');
}

/** Takes short loops first, since more cycles mean fewer swaps. */
function greedyHomes(shows: Shuffle, groups: Groups): number[] {
  const open = new Set(wrongPlaces(shows, groups));
  const settled = shows.flatMap((_, place) => (open.has(place) ? [] : [place]));
  const loops: number[][] = [];
  // A place's shortest loop only grows as others close, so its last length says when to look again.
  const atLeast = shows.map(() => 2);
  for (let length = 2; open.size > 0; length++) {
    for (const place of open) {
      if (atLeast[place] > length) continue;
      const loop = shortestLoop(place, open, shows, groups);
      atLeast[place] = loop.length;
      if (loop.length > length) continue;
      loops.push(loop);
      for (const member of loop) open.delete(member);
    }
  }
  return withCycles(
    loops.map((loop) => loop.length),
    [...loops.flat(), ...settled],
  );
}

/** Each piece goes to its true home, but skips over places that already look right. */
function trueHomes(shows: Shuffle, groups: Groups): number[] {
  const wrong = new Set(wrongPlaces(shows, groups));
  const loops = cyclesOf(shows).map((cycle) => cycle.filter((place) => wrong.has(place)));
  const settled = shows.flatMap((_, place) => (wrong.has(place) ? [] : [place]));
  return withCycles(
    loops.map((loop) => loop.length),
    [...loops.flat(), ...settled],
  );
}

/**
 * Where to send the piece in each place so that the board looks solved. Sorting the result does it.
 * With look-alikes the best choice is NP-hard to find, so this is a good one and not always the best.
 */
export function homesFor(shows: Shuffle, groups?: Groups): Shuffle {
  if (!groups) return shows;
  const [greedy, plain] = [greedyHomes(shows, groups), trueHomes(shows, groups)];
  return swapsNeeded(greedy) <= swapsNeeded(plain) ? greedy : plain;
}

export const par = (shows: Shuffle, groups?: Groups): number =>
  swapsNeeded(homesFor(shows, groups));
