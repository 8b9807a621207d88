import { InputError } from '../../input-error.ts';

/** `shows[place]` is the piece that a place shows. A piece is numbered by the place it belongs in. */
export type Shuffle = readonly number[];

export type Swap = [number, number];

export function checkPermutation(numbers: Shuffle): void {
  if (!Array.isArray(numbers)) throw new InputError('Expected a list of numbers.');
  const seen = new Uint8Array(numbers.length);
  for (const number of numbers) {
    if (!Number.isInteger(number) || number < 0 || number >= numbers.length) {
      const last = numbers.length - 1;
      throw new InputError(`A permutation of 0 to ${last} cannot hold ${String(number)}.`);
    }
    if (seen[number]) throw new InputError(`The permutation holds ${number} twice.`);
    seen[number] = 1;
  }
}

export const inOrder = (length: number): number[] => Array.from({ length }, (_, place) => place);

export function afterSwaps(shows: Shuffle, swaps: readonly Readonly<Swap>[]): number[] {
  const result = [...shows];
  for (const [a, b] of swaps) [result[a], result[b]] = [result[b], result[a]];
  return result;
}

/** The places met by following the arrows from `start` until they lead back to it. */
export function cycleFrom(shows: Shuffle, start: number): number[] {
  const cycle = [start];
  for (let place = shows[start]; place !== start; place = shows[place]) cycle.push(place);
  return cycle;
}

/** Each starts at its lowest place. A piece at home is a cycle of one. */
export function cyclesOf(shows: Shuffle): number[][] {
  const seen = new Set<number>();
  const cycles: number[][] = [];
  for (let start = 0; start < shows.length; start++) {
    if (seen.has(start)) continue;
    const cycle = cycleFrom(shows, start);
    for (const place of cycle) seen.add(place);
    cycles.push(cycle);
  }
  return cycles;
}

export const swapsNeeded = (shows: Shuffle): number => shows.length - cyclesOf(shows).length;

export function splitsACycle(shows: Shuffle, [a, b]: Readonly<Swap>): boolean {
  return a !== b && cycleFrom(shows, a).includes(b);
}

/** A shuffle with cycles of these lengths, laid on the places in the order given. */
export function withCycles(lengths: readonly number[], places: readonly number[]): number[] {
  const shows = inOrder(places.length);
  let start = 0;
  for (const length of lengths) {
    for (let step = 0; step < length; step++) {
      shows[places[start + step]] = places[start + ((step + 1) % length)];
    }
    start += length;
  }
  return shows;
}
