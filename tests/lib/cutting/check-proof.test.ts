import { expect, test } from 'vitest';
import { witnessOf } from '../../../src/lib/cutting/algorithms/fewest-cuts.ts';
import { checkProof } from '../../../src/lib/cutting/exercises/check-proof.ts';
import { hits, nameOf, touch, uncut } from '../../../src/lib/cutting/segment.ts';
import { fewestByBruteForce, pointsOf, seeds } from './support.ts';

const proofs = seeds(80).map((seed) => checkProof.generate(seed));
const numbersIn = (text) => text.match(/\d+/g).map(Number);

test('what the correct lines say about the example is true', () => {
  for (const { example: level } of proofs) {
    const stars = witnessOf(level);
    const cuts = stars.map(({ end }) => end);
    expect(uncut(level, cuts)).toEqual([]);
    expect([fewestByBruteForce(stars), fewestByBruteForce(level)]).toEqual([3, 3]);
    for (const [at, star] of stars.entries()) {
      expect(star.end).toBe(Math.min(...uncut(level, cuts.slice(0, at)).map(({ end }) => end)));
      expect(star.start).toBeGreaterThan(cuts[at - 1] ?? 0);
    }
    for (const cut of pointsOf({ start: 1, end: 28 })) {
      expect(stars.filter((star) => hits(cut, star)).length).toBeLessThanOrEqual(1);
    }
  }
});

test('each counterexample that a verdict gives is in the drawing', () => {
  const met = new Set();
  for (const { example: level, lines, faulty } of proofs) {
    const [first, second] = witnessOf(level);
    const { text, because } = lines[faulty - 1];
    const named = level.find((each) => nameOf(each) === /\d+–\d+/.exec(because)?.[0]);
    const checks = {
      'starts first': () => named.start < first.start,
      'any segment that a cut misses': () => named.end < second.end,
      'each segment that the cut hits': () => hits(first.end, named) && named.end >= second.start,
      'touches two stars': () => touch(named, first) && touch(named, second),
      'as few cuts': () =>
        uncut(level, numbersIn(because)).length === 0 &&
        numbersIn(because).length === 3 &&
        numbersIn(because)[0] !== first.end,
    };
    const words = Object.keys(checks).find((each) => text.includes(each));
    if (words) expect(checks[words](), because).toBe(true);
    if (words) met.add(words);
  }
  expect(met.size).toBe(5);
});

test('any line can be the wrong one, and is about as long as it should have been', () => {
  expect(new Set(proofs.map(({ faulty }) => faulty)).size).toBe(7);
  for (const proof of proofs) {
    const { lines, faulty, corrected } = proof;
    expect(Math.abs(lines[faulty - 1].text.length - corrected.length)).toBeLessThan(12);
    const accepted = seeds(13).filter((line) => checkProof.judge(proof, [], line).right);
    expect(accepted).toEqual([faulty]);
  }
});
