import { describe, expect, it } from 'vitest';
import { afterSwaps, inOrder, swapsNeeded } from '../../../src/lib/tiles/algorithms/cycles.ts';
import { beTheSplitter, splitterState } from '../../../src/lib/tiles/exercises/be-the-splitter.ts';
import { makeASliver } from '../../../src/lib/tiles/exercises/make-a-sliver.ts';
import { mendTheCut } from '../../../src/lib/tiles/exercises/mend-the-cut.ts';
import { predictRatio } from '../../../src/lib/tiles/exercises/predict-ratio.ts';
import { predictStretch } from '../../../src/lib/tiles/exercises/predict-stretch.ts';
import { predictSwaps } from '../../../src/lib/tiles/exercises/predict-swaps.ts';
import { sendPiecesHome, stateAfter } from '../../../src/lib/tiles/exercises/send-home.ts';
import { splitTheCycles } from '../../../src/lib/tiles/exercises/split-the-cycles.ts';
import { wasteASwap } from '../../../src/lib/tiles/exercises/waste-a-swap.ts';
import { writeTheSolver } from '../../../src/lib/tiles/exercises/write-the-solver.ts';
import { fewestSwaps } from '../../../src/lib/tiles/algorithms/fewest-swaps.ts';
import { area, aspectRatio, cutInTwo } from '../../../src/lib/tiles/rect.ts';
import { first as firstRatio } from '../../../src/lib/tiles/exercises/earlier/predict-ratio-1.ts';
import { first as firstSwaps } from '../../../src/lib/tiles/exercises/earlier/predict-swaps-1.ts';
import { atEachStep, instancesOf, pairs } from './support.ts';

const compile = (source, name) => new Function(`${source}; return ${name};`)();
const mistakesOf = (exercise, program) =>
  new Set(
    exercise
      .cases(1)
      .map((input) => exercise.judge(input, program(...exercise.args(input))).mistake)
      .filter(Boolean),
  );

describe('step exercises', () => {
  it('stretch: accepts only what happens to a circle', () => {
    atEachStep(predictStretch, ({ rounds }, done, accepts) => {
      const { clip, place } = rounds[done.length];
      const [across, down] = [place.width / clip.width, place.height / clip.height];
      expect(['wider', 'round', 'taller'].map(accepts)).toEqual([
        across > down,
        across === down,
        across < down,
      ]);
    });
  });

  it('send home: accepts only the tile that the marked piece belongs in', () => {
    atEachStep(sendPiecesHome, (puzzle, done, accepts) => {
      const { shows, next } = stateAfter(puzzle, done.length);
      expect(inOrder(7).filter(accepts)).toEqual([shows[next[0]]]);
    });
  });

  it('splitter: accepts every largest tile, the longer side and the line rounded down', () => {
    atEachStep(beTheSplitter, (instance, done, accepts) => {
      const { tiles, asks, tile, percent } = splitterState(instance, done);
      const expected = {
        tile: inOrder(tiles.length).filter((place) =>
          tiles.every((other) => area(other) <= area(tiles[place])),
        ),
        side: [tile.height > tile.width ? 'height' : 'width'],
        line: [Math.trunc((Math.max(tile.width, tile.height) * percent) / 100)],
      };
      expect([...inOrder(41), 'width', 'height'].filter(accepts)).toEqual(expected[asks]);
    });
  });

  it('splitter: follows the learner’s side of a tie', () => {
    const tiles = cutInTwo({ x: 0, y: 0, width: 40, height: 40 }, 'width', 20);
    const instance = { picture: 'town', tiles, percents: [25, 30, 35] };
    expect([0, 1].map((move) => beTheSplitter.judge(instance, [], move).right)).toEqual([
      true,
      true,
    ]);
    expect(splitterState(instance, [1, 'height', 10]).tiles).toContainEqual({
      x: 20,
      y: 10,
      width: 20,
      height: 30,
    });
  });

  it.each([firstRatio, predictRatio])(
    'ratio $revision: agrees with trying every cut',
    (exercise) => {
      atEachStep(exercise, (instance, done, accepts) => {
        const { band } = instance;
        const tile = (done.length === 1 && instance.second) || instance.tile;
        const worst = (sides) =>
          Math.max(
            ...sides.flatMap((side) =>
              inOrder(61).flatMap((step) =>
                cutInTwo(tile, side, (tile[side] * (20 + step)) / 100).map(aspectRatio),
              ),
            ),
          );
        const truth = [
          worst([tile.width > tile.height ? 'width' : 'height']),
          worst(['width', 'height']),
          200 / (100 - band),
        ][done.length];
        const accepted = exercise.choices(instance, done).filter(accepts);
        expect(accepted).toHaveLength(1);
        expect(Math.abs(accepted[0] - truth)).toBeLessThan(0.051);
      });
    },
  );

  it('score: agrees with the solver, and exactly one swap on offer helps', () => {
    atEachStep(predictSwaps, (instance, done, accepts) => {
      const { shows } = instance.puzzle;
      const fewest = fewestSwaps(shows).length;
      const helpful = [...instance.offered.keys()].filter(
        (at) => fewestSwaps(afterSwaps(shows, [instance.offered[at]])).length < fewest,
      );
      expect(helpful).toHaveLength(1);
      expect(inOrder(11).filter(accepts)).toEqual(
        [[shows.length - fewest], [fewest], helpful][done.length],
      );
    });
  });

  it('score 1: agrees with the solver', () => {
    atEachStep(firstSwaps, ({ puzzle: { shows }, swap }, done, accepts) => {
      const fewest = fewestSwaps(shows).length;
      const truth = [shows.length - fewest, fewest, fewestSwaps(afterSwaps(shows, [swap])).length];
      expect(inOrder(11).filter(accepts)).toEqual([truth[done.length]]);
    });
  });

  it('another way home: accepts every swap that helps, and never leads to a dead end', () => {
    const atHome = (shows) => shows.filter((piece, place) => piece === place).length;
    atEachStep(splitTheCycles, (puzzle, done, accepts) => {
      const shows = afterSwaps(puzzle.shows, done);
      for (const swap of pairs(shows.length)) {
        const after = afterSwaps(shows, [swap]);
        const allowed =
          swapsNeeded(after) < swapsNeeded(shows) &&
          (done.length >= 2 || atHome(after) === atHome(shows));
        expect(accepts(swap)).toBe(allowed);
        const next = allowed && splitTheCycles.modelMove(puzzle, [...done, swap]);
        if (next) expect(splitTheCycles.judge(puzzle, [...done, swap], next).right).toBe(true);
      }
      expect(
        [
          [0, 0],
          [0, 150],
        ].some(accepts),
      ).toBe(false);
    });
  });
});

describe('break-it exercises', () => {
  it.each([makeASliver, wasteASwap])('$id: a neighbour’s answer seldom fits', (exercise) => {
    const instances = instancesOf(exercise, 300);
    const fits = instances
      .slice(1)
      .filter(
        (instance, neighbour) =>
          exercise.judge(instance, exercise.modelBuild(instances[neighbour])).right,
      );
    expect(fits.length).toBeLessThan(30);
  });

  it('sliver: takes the cuts in a longer way too, and refuses the wrong direction', () => {
    const instance = {
      picture: 'reef',
      start: { x: 0, y: 0, width: 500, height: 500 },
      long: 'width',
      least: 20,
    };
    const judge = (side, ...percents) =>
      makeASliver.judge(
        instance,
        percents.map((percent) => ({ side, percent })),
      );
    expect(judge('height', 20, 24).message).toMatch(/No way with fewer/);
    expect(judge('height', 50, 50, 20).message).toMatch(/can be done in 2 cuts/);
    expect(judge('width', 20, 24).mistake).toBe('wrong-way');
    expect(judge('height', 20, 20).mistake).toBe('too-thin');
    expect(judge('height', 20).mistake).toBe('too-square');
    expect(judge('height', 20, 20, 20, 20).mistake).toBe('too-short');
  });

  it('trap: passes a board exactly when the swap costs two', () => {
    const messages = new Set();
    for (const instance of instancesOf(wasteASwap, 20)) {
      const { swap, untouched, par } = instance;
      for (const change of pairs(8).flatMap((first) => pairs(8).map((second) => [first, second]))) {
        const shows = afterSwaps(wasteASwap.modelBuild(instance), change);
        const isTrap =
          swap.every((place) => shows[place] !== place) &&
          fewestSwaps(afterSwaps(shows, [swap])).length === par + 1;
        const verdict = wasteASwap.judge(instance, shows);
        expect(verdict.right).toBe(
          isTrap && shows[untouched] === untouched && fewestSwaps(shows).length === par,
        );
        if (verdict.right) messages.add(verdict.message.includes('can be done with only'));
      }
    }
    expect(messages.size).toBe(2);
  });
});

describe('code exercises', () => {
  it.each([
    ['x + at,', 'x + at + 1,', 'cover'],
    ['Math.floor', 'Math.round', 'rounding'],
    ['>=', '>', 'side'],
  ])('fix the cut: catches %s turned into %s', (good, bad, mistake) => {
    const program = compile(mendTheCut.languages.javascript.solution.replace(good, bad), 'cutTile');
    expect(mistakesOf(mendTheCut, program)).toEqual(new Set([mistake]));
  });

  it('fix the cut: takes the parts in either order', () => {
    const program = compile(mendTheCut.languages.javascript.solution, 'cutTile');
    expect(mistakesOf(mendTheCut, (...args) => program(...args).reverse()).size).toBe(0);
  });

  it('solver: accepts selection sort, and refuses bubble sort and a single pass', () => {
    const sorter = (choose) => (shows) => {
      const swaps = [];
      for (let swap; (swap = choose(afterSwaps(shows, swaps)));) swaps.push(swap);
      return swaps;
    };
    const selection = sorter((board) =>
      board.map((_, place) => [board.indexOf(place), place]).find(([a, b]) => a !== b),
    );
    const bubble = sorter((board) =>
      board.map((_, place) => [place, place + 1]).find(([a, b]) => board[a] > board[b]),
    );
    const onePass = compile(
      writeTheSolver.languages.javascript.solution.replace('while', 'if'),
      'fewestSwaps',
    );
    expect(mistakesOf(writeTheSolver, selection)).toEqual(new Set());
    expect(mistakesOf(writeTheSolver, bubble)).toEqual(new Set(['wasteful']));
    expect(mistakesOf(writeTheSolver, onePass)).toEqual(new Set(['unsolved']));
  });
});
