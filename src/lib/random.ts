import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './hash.ts';
import { InputError } from './input-error.ts';

export interface Random {
  /** From 0 up to, but not including, 1. */
  float(): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
  /** A seed for another generator. */
  seed(): number;
}

export function deriveSeed(...parts: readonly (string | number)[]): number {
  return hashText(JSON.stringify(parts));
}

export function createRandom(seed: number): Random {
  if (!Number.isFinite(seed)) throw new InputError(`The seed must be a number, not ${seed}.`);
  // Hashed, because neighbouring seeds would otherwise start with nearly the same numbers.
  const state = ['a', 'b', 'c', 'd'].map((word) => hashText(word + seed) | 0);
  const generator = xoroshiro128plusFromState(state);
  const float = (): number => uniformFloat64(generator);
  const int = (min: number, max: number): number => min + Math.floor(float() * (max - min + 1));
  return {
    float,
    int,
    pick: (items) => items[int(0, items.length - 1)],
    seed: () => int(0, 0xffffffff),
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = int(0, last);
        [result[last], result[other]] = [result[other], result[last]];
      }
      return result;
    },
  };
}
