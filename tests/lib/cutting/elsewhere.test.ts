import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { frogJumps } from '../../../src/lib/cutting/exercises/frog-jumps.ts';
import { HALF_HOURS, mostTalks } from '../../../src/lib/cutting/exercises/most-talks.ts';
import { placeSensors } from '../../../src/lib/cutting/exercises/place-sensors.ts';
import { fewestByBruteForce, playAnyhow, seeds } from './support.ts';

test('talks: a talk passes exactly when some best day goes on with it', () => {
  const most = (day, time, rest = 0) =>
    Math.max(
      0,
      ...day.filter(({ start }) => start >= time).map(({ end }) => 1 + most(day, end + rest, rest)),
    );
  playAnyhow(mostTalks, seeds(12), {
    step(day, done, accepted) {
      const time = day[done.at(-1)]?.end ?? 0;
      const isBest = ({ start, end }) => start >= time && 1 + most(day, end) === most(day, time);
      expect(accepted).toEqual([...day.keys()].filter((at) => isBest(day[at])));
    },
    end(day, done) {
      expect([done.length, most(day, 0), most(day, 0, 1)]).toEqual([
        4,
        4,
        expect.toBeOneOf([2, 3]),
      ]);
      for (const talk of day) {
        const atOnce = ({ room, start, end }) =>
          room === talk.room && start < talk.end && talk.start < end;
        expect(day.filter(atOnce)).toEqual([talk]);
        expect(talk.end).toBeLessThanOrEqual(HALF_HOURS);
      }
    },
  });
});

test('talks: either of two good talks passes, and each wrong one is named', () => {
  const day = [
    [0, 9],
    [1, 3],
    [2, 4],
    [4, 6],
  ].map(([start, end]) => ({ name: 'Bees', room: 0, start, end }));
  const mistakes = (done) => seeds(4).map((move) => mostTalks.judge(day, done, move).mistake);
  expect(mistakes([])).toEqual(['ends-late', undefined, undefined, 'ends-late']);
  expect(mistakes([2])).toEqual(['started', 'started', 'started', undefined]);
});

test('the frog: a leaf passes exactly when it lies on a shortest way', () => {
  playAnyhow(frogJumps, seeds(19), {
    step(pond, done, accepted) {
      const jumps = Array(40).fill(0);
      for (let at = pond.length - 1; at >= 0; at--) {
        jumps[at] = 1 + Math.min(...jumps.slice(at + 1, at + 1 + pond[at]));
      }
      const leaf = done.at(-1) ?? 0;
      expect(accepted).toEqual(
        seeds(19).filter((at) => leaf < at && at <= leaf + pond[leaf] && jumps[at] < jumps[leaf]),
      );
      expect(done.length + jumps[leaf]).toBe(4);
      expect(Math.min(...pond)).toBeGreaterThan(0);
    },
  });
});

test('the frog: either of two good leaves passes, and each wrong one is named', () => {
  const pond = [4, 1, 17, 17, ...Array(15).fill(1)];
  expect(seeds(6).map((leaf) => frogJumps.judge(pond, [], leaf).mistake)).toEqual([
    'out-of-reach',
    'poor-leaf',
    undefined,
    undefined,
    'longest-jump',
    'out-of-reach',
  ]);
});

test('sensors: an answer passes exactly when it watches every plant with the fewest', async () => {
  const places = (maxLength) => fc.array(fc.nat(9), { maxLength });
  await fc.assert(
    fc.property(places(5), fc.nat(3), places(3), (plants, reach, sensors) => {
      const garden = { plants, reach };
      const fewest = fewestByBruteForce(
        plants.map((at) => ({ start: at - reach, end: at + reach })),
      );
      const watches = plants.every((at) => sensors.some((each) => Math.abs(each - at) <= reach));
      const mistake = sensors.length > fewest ? 'too-many' : undefined;
      expect(placeSensors.judge(garden, sensors).mistake).toBe(watches ? mistake : 'unwatched');
      expect(placeSensors.modelAnswer(garden)).toHaveLength(fewest);
    }),
  );
  expect(placeSensors.judge({ plants: [2, 5, 6, 11, 14], reach: 2 }, [4, 13]).right).toBe(true);
});
