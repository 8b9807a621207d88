import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { inOrder } from '../../../src/lib/tiles/algorithms/cycles.ts';
import { ownersAfter, roundsNeeded } from '../../../src/lib/tiles/elsewhere/gifts.ts';
import { fewestCarries, spacesAfter } from '../../../src/lib/tiles/elsewhere/shelf.ts';
import { BIG_PARTY, passTheGifts } from '../../../src/lib/tiles/exercises/pass-the-gifts.ts';
import { shareTheChocolate } from '../../../src/lib/tiles/exercises/share-the-chocolate.ts';
import { sortTheShelf } from '../../../src/lib/tiles/exercises/sort-the-shelf.ts';
import { fewestSwaps } from '../../../src/lib/tiles/algorithms/fewest-swaps.ts';
import { atEachStep, permutations } from './support.ts';

it('the shelf: its moves are legal, sort it, and are as few as a search finds', () => {
  const distances = new Map([[inOrder(5).join(), 0]]);
  const gapIn = (spaces) => inOrder(6).find((space) => !spaces.includes(space));
  for (const [key, distance] of distances) {
    const spaces = key.split(',').map(Number);
    for (const book of spaces.keys()) {
      const next = spaces.with(book, gapIn(spaces)).join();
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  for (const [key, distance] of distances) {
    const spaces = key.split(',').map(Number);
    if (gapIn(spaces) !== 5) continue;
    const books = inOrder(5).map((space) => spaces.indexOf(space));
    const carries = fewestCarries(books);
    expect(carries).toHaveLength(distance);
    expect(carries.map((_, made) => gapIn(spacesAfter(books, carries.slice(0, made))))).toEqual(
      carries.map(({ to }) => to),
    );
    expect(spacesAfter(books, carries)).toEqual(inOrder(5));
  }
});

it('the shelf: accepts only the fewest, and names three moves for each swap', () => {
  atEachStep(sortTheShelf, (shelves, done, accepts) => {
    const books = shelves[done.length];
    const [swaps, carries] = [fewestSwaps(books).length, fewestCarries(books).length];
    expect(inOrder(31).filter(accepts)).toEqual([[swaps, carries][done.length]]);
    if (done.length === 1) {
      expect(sortTheShelf.judge(shelves, done, 3 * swaps).mistake).toBe('three-each');
    }
  });
});

/** Tries every first break. By hand the two parts cost their sum; the knife does both at once. */
function fewestBy(combine) {
  const known = new Map();
  return function fewest({ width, height }) {
    const key = `${width} ${height}`;
    if (width * height === 1) return 0;
    if (!known.has(key)) {
      const ways = [
        [width, height],
        [height, width],
      ].flatMap(([cut, kept]) =>
        inOrder(cut)
          .slice(1)
          .map((at) =>
            combine(fewest({ width: at, height: kept }), fewest({ width: cut - at, height: kept })),
          ),
      );
      known.set(key, 1 + Math.min(...ways));
    }
    return known.get(key);
  };
}

it('the chocolate: agrees with trying every way to break it', () => {
  const [byHand, byKnife] = [fewestBy((a, b) => a + b), fewestBy(Math.max)];
  atEachStep(shareTheChocolate, (instance, done, accepts) => {
    const { bar, parts } = instance;
    const truth = [byHand(bar), parts.map(byHand).reduce((a, b) => a + b), byKnife(bar)];
    expect(inOrder(100).filter(accepts)).toEqual([truth[done.length]]);
    if (done.length === 2) {
      expect(shareTheChocolate.judge(instance, done, truth[0]).mistake).toBe('no-stacking');
    }
  });
});

it('the gifts: agrees with playing every round', async () => {
  await fc.assert(
    fc.property(permutations(10), (passesTo) => {
      let owners = inOrder(passesTo.length);
      for (let round = 1; ; round++) {
        owners = owners.map((_, guest) => owners[passesTo.indexOf(guest)]);
        expect(ownersAfter(passesTo, round)).toEqual(owners);
        const isOver = owners.every((owner, guest) => owner === guest);
        expect(passTheGifts.judge(passesTo, round).mistake).toBe(isOver ? undefined : 'too-soon');
        if (isOver) return passTheGifts.judge(passesTo, 2 * round).mistake === 'too-late';
      }
    }),
  );
  expect(roundsNeeded(BIG_PARTY)).toBeGreaterThan(2_000_000);
});
