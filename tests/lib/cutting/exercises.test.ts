import { describe, expect, test } from 'vitest';
import { crowdAt } from '../../../src/lib/cutting/algorithms/crowds.ts';
import { judgeCuts } from '../../../src/lib/cutting/exercises/shared/cuts-program.ts';
import { fatalCut } from '../../../src/lib/cutting/exercises/fatal-cut.ts';
import { foolBusiest } from '../../../src/lib/cutting/exercises/fool-busiest.ts';
import { foolShortest } from '../../../src/lib/cutting/exercises/fool-shortest.ts';
import { mendSweep } from '../../../src/lib/cutting/exercises/mend-sweep.ts';
import { nextCut } from '../../../src/lib/cutting/exercises/next-cut.ts';
import { pickWitness } from '../../../src/lib/cutting/exercises/pick-witness.ts';
import { placeCuts } from '../../../src/lib/cutting/exercises/place-cuts.ts';
import { ruleCuts } from '../../../src/lib/cutting/exercises/rule-cuts.ts';
import { cutsNow, slideCut } from '../../../src/lib/cutting/exercises/slide-cut.ts';
import { whatMelts } from '../../../src/lib/cutting/exercises/what-melts.ts';
import { writeSweep } from '../../../src/lib/cutting/exercises/write-sweep.ts';
import { cutsNeeded, fewestCuts } from '../../../src/lib/cutting/algorithms/fewest-cuts.ts';
import { cutsByRule } from '../../../src/lib/cutting/algorithms/follow-rule.ts';
import { leftmostCuts } from '../../../src/lib/cutting/algorithms/other-answers.ts';
import { fromPairs, touch, uncut } from '../../../src/lib/cutting/segment.ts';
import { playAnyhow, pointsOf, seeds } from './support.ts';

const POINTS = pointsOf({ start: 1, end: 28 });

test('what melts: only the true count passes', () => {
  playAnyhow(whatMelts, seeds(9), {
    step({ level, cuts }, done, accepted) {
      const [before, after] = [0, 1].map((more) => uncut(level, cuts.slice(0, done.length + more)));
      expect(accepted).toEqual([before.length - after.length]);
    },
  });
});

test('the fatal cut: one cut is to blame, and every cut that saves the level passes', () => {
  playAnyhow(fatalCut, POINTS, {
    step({ level, cuts, fatal }, done, accepted) {
      const saves = (cut) => cutsNeeded(uncut(level, [...cuts.slice(0, fatal), cut])) === 2 - fatal;
      expect(accepted).toEqual(done.length === 0 ? [cuts[fatal]] : POINTS.filter(saves));
      expect(saves(cuts[fatal])).toBe(false);
    },
  });
});

test('predicting ends on the sweep’s cuts', () => {
  playAnyhow(nextCut, POINTS, {
    end: (level, done) => expect(done).toEqual(fewestCuts(level).cuts),
  });
});

test('sliding: only the last place at which every segment is still hit passes', () => {
  playAnyhow(slideCut, POINTS, {
    step(instance, done, accepted) {
      const clears = (at) => uncut(instance.level, cutsNow(instance, [...done, at])).length === 0;
      const cut = instance.cuts[done.length];
      expect([clears(cut), clears(cut + 1)]).toEqual([true, true]);
      expect(accepted).toEqual([POINTS.findLast(clears)]);
    },
  });
});

test('placing cuts: any cut that melts the same as the sweep’s passes', () => {
  playAnyhow(placeCuts, POINTS, {
    step(level, done, accepted) {
      const leftBy = (cut) => JSON.stringify(uncut(level, [...done, cut]));
      const sweeps = leftBy(fewestCuts(level).cuts[done.length]);
      expect(accepted).toEqual(POINTS.filter((cut) => leftBy(cut) === sweeps));
    },
    end: (level, done) => expect(judgeCuts(level, done).right).toBe(true),
  });
  const judge = (cut) => placeCuts.judge(fromPairs([1, 5], [3, 8]), [], cut);
  expect(POINTS.filter((cut) => judge(cut).right)).toEqual([3, 4, 5]);
  expect(judge(8).message).toBe('That cut misses 1–5, which ends first.');
  expect(judge(2)).toMatchObject({ mistake: 'too-early' });
});

test('finding a witness: a pick passes exactly when some witness holds it', () => {
  const canGrow = (level, stars) =>
    stars.every((a, at) => stars.slice(0, at).every((b) => !touch(level[a], level[b]))) &&
    (stars.length === 4 || seeds(11).some((next) => canGrow(level, [...stars, next])));
  playAnyhow(pickWitness, seeds(11), {
    step: (level, done, accepted) =>
      expect(accepted).toEqual(seeds(11).filter((pick) => canGrow(level, [...done, pick]))),
    end: (_, done) => expect(done).toHaveLength(3),
  });
});

test('following a rule: ties may go either way', () => {
  playAnyhow(ruleCuts, POINTS, {
    step({ level, rule }, done, accepted) {
      const left = uncut(level, done);
      const rated =
        rule === 'busiest'
          ? POINTS.map((point) => [point, -crowdAt(left, point)])
          : left.map(({ start, end }) => [end, rule === 'shortest' ? end - start : start]);
      const best = Math.min(...rated.map(([, rating]) => rating));
      const tied = rated.filter(([, rating]) => rating === best).map(([point]) => point);
      expect(new Set(accepted)).toEqual(new Set(tied));
    },
  });
});

describe.each([foolBusiest, foolShortest])('$id', (exercise) => {
  const instances = seeds(60).map((seed) => exercise.generate(seed));

  test('a larger counterexample passes, and is told that a smaller one is known', () => {
    for (const instance of instances) {
      const model = exercise.modelBuild(instance);
      expect(exercise.judge(instance, model).message).toContain('No level with fewer');
      const larger = exercise.judge(instance, [...model, model[1]]);
      expect(larger).toMatchObject({
        right: true,
        message: expect.stringContaining('can be done'),
      });
      expect(exercise.judge(instance, model.slice(1)).right).toBe(false);
      expect(exercise.judge(instance, []).right).toBe(false);
    }
  });

  test('a neighbour’s answer seldom fits', () => {
    const fits = instances.slice(1).filter((instance, at) => {
      return exercise.judge(instance, exercise.modelBuild(instances[at])).right;
    });
    expect(fits.length).toBeLessThan(8);
  });
});

test('a program passes with any best cuts, and its cases catch the usual mistakes', () => {
  const mistakesOf = (program) =>
    writeSweep.cases(1).flatMap((level) => judgeCuts(level, program(level)).mistake ?? []);
  const compiled = (source) => new Function(`${source}; return fewestCuts;`)();
  expect(mistakesOf((level) => leftmostCuts(level).reverse())).toEqual([]);
  expect(mistakesOf((level) => cutsByRule(level, 'busiest'))).toContain('too-many');
  expect(mistakesOf(cutsNeeded)).toContain('not-cuts');
  expect(
    mistakesOf(compiled(writeSweep.languages.javascript.solution.replace('-Infinity', '0'))),
  ).toContain('misses');
  expect(
    mistakesOf(compiled(mendSweep.languages.javascript.starter.replace('< cut', '<= cut'))),
  ).toContain('misses');
  expect(
    mistakesOf(compiled(mendSweep.languages.javascript.solution.replace('<= cut', '< cut'))),
  ).toContain('too-many');
});
