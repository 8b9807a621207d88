import { hashText } from '../../hash.ts';
import { InputError } from '../../input-error.ts';

/**
 * The walk's randomness is a counter and a mixing function. That fits in a register, so the tuned
 * walks can make exactly the same choices as the one that the lessons step through.
 */
export const TICK = 0x9e3779b9 | 0;

function mix(counter: number): number {
  const once = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
  return Math.imul(once ^ (once >>> 15), 0x735a2d97);
}

/** Up to this many sides, a roll needs only whole-number arithmetic. */
export const FEW_SIDES = 1024;

export function rollFew(counter: number, sides: number): number {
  return Math.imul(mix(counter) >>> 11, sides) >>> 21;
}

/** From 0 to `sides - 1`. */
export function roll(counter: number, sides: number): number {
  if (sides < FEW_SIDES) return rollFew(counter, sides);
  return Math.floor(((mix(counter) >>> 0) / 2 ** 32) * sides);
}

export function hashSeed(seed: number): number {
  if (!Number.isFinite(seed)) throw new InputError(`The seed must be a number, not ${seed}.`);
  return hashText(String(seed));
}

export function firstCounter(hashedSeed: number, run: number): number {
  return mix(mix((hashedSeed + run) | 0) ^ hashedSeed);
}

export type Picker = <T>(items: readonly T[]) => T;

/** The choices of one walk in a batch. */
export function createPicker(seed: number, run = 0): Picker {
  let counter = firstCounter(hashSeed(seed), run);
  return (items) => items[roll((counter = (counter + TICK) | 0), items.length)];
}

/** The same choices as fractions: among few things, the pick is `floor(fraction × how many)`. */
export function fractionsFor(seed: number, run: number, amount: number): number[] {
  let counter = firstCounter(hashSeed(seed), run);
  return Array.from(
    { length: amount },
    () => (mix((counter = (counter + TICK) | 0)) >>> 11) / 2 ** 21,
  );
}
