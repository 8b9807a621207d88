import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ratioBound, worstPart } from '../../../src/lib/tiles/experiments/bound.ts';
import { cyclesOf, inOrder } from '../../../src/lib/tiles/algorithms/cycles.ts';
import { measureBoard, median, RULES } from '../../../src/lib/tiles/experiments/distortion.ts';
import { sideCut, splitTree } from '../../../src/lib/tiles/algorithms/split-tree.ts';
import { afterHalvings, worstRatios } from '../../../src/lib/tiles/experiments/drift.ts';
import { typicalTree } from '../../../src/lib/tiles/experiments/tree-shape.ts';
import { firstPuzzle, thickBorder } from '../../../src/lib/tiles/examples/puzzles.ts';
import { writeTheSolver } from '../../../src/lib/tiles/exercises/write-the-solver.ts';
import { LEVEL_TILES } from '../../../src/lib/tiles/game.ts';
import { wrongPlaces } from '../../../src/lib/tiles/algorithms/par.ts';
import { usualSettings } from '../../../src/lib/tiles/examples/pictures.ts';
import { area, aspectRatio, stretch } from '../../../src/lib/tiles/rect.ts';
import { splitPicture, wholePixels } from '../../../src/lib/tiles/algorithms/split.ts';
import {
  BARS,
  barsOf,
  MEASURES,
  positionOf,
  runSurvey,
  typical,
} from '../../../src/lib/tiles/experiments/survey.ts';

describe('what the lessons say', () => {
  it('of the first board and the last level', () => {
    const { shows } = firstPuzzle();
    expect(wrongPlaces(shows)).toHaveLength(shows.length);
    expect(cyclesOf(shows).length).toBeGreaterThan(1);
    expect(LEVEL_TILES.at(-1)).toBe(60);
  });

  it('in their worked examples', () => {
    expect(wholePixels(0.37 * 250, 250)).toBe(92);
    expect(wholePixels(0.2 * 9, 9)).toBe(1);
    expect(stretch({ width: 4, height: 1 }, { width: 1, height: 4 })).toBe(16);
    expect(
      writeTheSolver.judge(
        [1, 2, 0],
        [
          [0, 1],
          [0, 2],
        ],
      ).right,
    ).toBe(true);
    expect(splitPicture(thickBorder()).length).toBeLessThan(thickBorder().tiles);
  });

  it('of the order of splitting: largest is the most even, and newest the least', () => {
    const [largest, random, newest] = ['largest', 'random', 'newest'].map((order) =>
      median(
        inOrder(200).map((seed) =>
          Math.max(...splitPicture({ ...usualSettings(20, seed), order }).map(area)),
        ),
      ),
    );
    expect(random).toBeGreaterThan(2 * largest);
    expect(newest).toBeGreaterThan(random);
  });

  it('of a random order: nearly as shallow as largest, but very uneven', () => {
    const [largest, random, newest] = ['largest', 'random', 'newest'].map((order) =>
      typicalTree(order, 20),
    );
    expect([largest.depth, random.depth]).toEqual([6, 7]);
    expect(newest.depth).toBeGreaterThan(10);
    expect(random.sizeGap).toBeGreaterThan(100);
    expect(largest.sizeGap).toBeLessThan(5);
  });

  it('of slivers with no band: some are cut again, but never the thinnest', () => {
    const cutAgain = inOrder(200).flatMap((seed) => {
      const nodes = splitTree({ ...usualSettings(24, seed), band: 100 });
      return nodes.filter((node) => sideCut(nodes, node)).map(aspectRatio);
    });
    expect(cutAgain.filter((ratio) => ratio > 5).length).toBeGreaterThan(50);
    expect(Math.max(...cutAgain)).toBeLessThan(24);
  });

  it('of drift: the coin’s ratios spread and keep climbing, and the longer side’s do not', () => {
    expect([1, 2, 3].map((cuts) => afterHalvings(1, cuts).sort())).toEqual([
      [2, 2],
      [1, 1, 4, 4],
      [2, 2, 2, 2, 2, 2, 8, 8],
    ]);
    const [steady, drifting] = ['longer', 'any'].map((side) =>
      worstRatios({ side, band: 60 }, 100, 0),
    );
    expect(Math.max(...steady)).toBeLessThan(5);
    drifting.slice(1).forEach((ratio, at) => expect(ratio).toBeGreaterThan(1.3 * drifting[at]));
  });

  it('of halving: 16 tiles are all one shape', () => {
    expect(new Set(splitPicture({ ...usualSettings(16, 1), band: 0 }).map(aspectRatio))).toEqual(
      new Set([1]),
    );
  });

  it('of the chart: one hill stops at 5, three sprawl, and the thinnest slivers pile up', () => {
    const boards = 2000;
    const { tallies } = runSurvey({ boards, tiles: 24, seed: 0 });
    const wall = positionOf('ratio', 5) * BARS;
    expect(wall).toBeCloseTo(Math.round(wall));
    const bars = tallies.map(({ ratio }) => barsOf(ratio));
    const [usual, ...careless] = bars.map(
      (row) => row.slice(Math.round(wall)).reduce((sum, bar) => sum + bar) / boards,
    );
    expect(usual).toBeLessThan(0.005);
    for (const share of careless) expect(share).toBeGreaterThan(0.99);
    expect(tallies[3].ratio.most).toBe(600);
    expect(bars[3].at(-1)).toBeGreaterThan(2 * bars[3].at(-2));
  });

  it('of the bound: no cut in the band beats it, and a square meets it', async () => {
    expect(worstPart(1, 0.2)).toBe(ratioBound(60));
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    await fc.assert(
      fc.property(
        between(1, 5),
        between(0.2, 0.8),
        (ratio, fraction) => worstPart(ratio, fraction) <= 5 + 1e-9,
      ),
    );
  });
});

it('a survey’s tallies match the boards themselves', () => {
  const { tallies } = runSurvey({ boards: 201, tiles: 12, seed: 0 });
  RULES.forEach((rule, index) => {
    const boards = inOrder(201).map((seed) => measureBoard(rule, 12, seed + 1));
    for (const measure of MEASURES) {
      const [tally, values] = [tallies[index][measure], boards.map((board) => board[measure])];
      expect([tally.least, tally.most]).toEqual([Math.min(...values), Math.max(...values)]);
      expect(Math.abs(typical(measure, tally) / median(values) - 1)).toBeLessThan(0.02);
    }
  });
});
