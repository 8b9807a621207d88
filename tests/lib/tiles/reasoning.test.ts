import { expect, it } from 'vitest';
import {
  afterSwaps,
  cyclesOf,
  inOrder,
  swapsNeeded,
} from '../../../src/lib/tiles/algorithms/cycles.ts';
import { checkTheProof } from '../../../src/lib/tiles/exercises/check-the-proof.ts';
import { BOARDS_A_LINE, predictDrift } from '../../../src/lib/tiles/exercises/predict-drift.ts';
import { readTheTree, tilesOf } from '../../../src/lib/tiles/exercises/read-the-tree.ts';
import { splitTree } from '../../../src/lib/tiles/algorithms/split-tree.ts';
import { usualSettings } from '../../../src/lib/tiles/examples/pictures.ts';
import { worstRatios } from '../../../src/lib/tiles/experiments/drift.ts';
import { aspectRatio, contains, cutInTwo } from '../../../src/lib/tiles/rect.ts';
import { atEachStep, instancesOf } from './support.ts';

it('read the tree: agrees with the rectangles, and with a tree that is really built', () => {
  atEachStep(readTheTree, (instance, done, accepts) => {
    const { nodes, starred, touched, bigBoard } = instance;
    const truth = [
      starred,
      nodes.filter((node) => contains(node, tilesOf(nodes)[touched])).length - 1,
      splitTree(usualSettings(bigBoard, 1)).length,
    ];
    expect(readTheTree.choices(instance, done).filter(accepts)).toEqual([truth[done.length]]);
    if (done.length === 1) {
      expect(readTheTree.judge(instance, done, truth[1] + 1).mistake).toBe('counted-leaf');
    }
  });
});

it('drift: the chart ends in the order that the hints give, with room between the lines', () => {
  for (const { lines, seed } of instancesOf(predictDrift, 15)) {
    const ends = lines
      .toSorted((a, b) => b.side.localeCompare(a.side) || a.band - b.band)
      .map((rule) => worstRatios(rule, BOARDS_A_LINE, seed).at(-1));
    ends.slice(1).forEach((end, at) => expect(end).toBeGreaterThan(1.5 * ends[at]));
  }
});

it('drift: the last answer agrees with cutting real tiles', () => {
  for (const instance of instancesOf(predictDrift, 30)) {
    let tiles = [{ x: 0, y: 0, width: 8 * instance.ratio, height: 8 }];
    for (let cut = 0; cut < 3; cut++) {
      tiles = tiles.flatMap((tile) =>
        ['width', 'height'].map((side) => cutInTwo(tile, side, tile[side] / 2)[0]),
      );
    }
    const accepted = inOrder(801).filter(
      (move) => predictDrift.judge(instance, instance.asked, move).right,
    );
    expect(accepted).toEqual([100 * tiles.filter((t) => aspectRatio(t) >= instance.thin).length]);
  }
});

it('the proof: what a line says about the board is true, unless it is the wrong line', () => {
  const faults = new Set();
  for (const { example, lines, faulty } of instancesOf(checkTheProof, 100)) {
    const { shows } = example;
    const lengths = cyclesOf(shows).map(({ length }) => length);
    const gainOf = ({ text }) => {
      const swap = text
        .match(/such as (\w) and (\w)/)
        .slice(1)
        .map((name) => name.charCodeAt(0) - 65);
      return cyclesOf(afterSwaps(shows, [swap])).length - lengths.length;
    };
    expect(lines[0].text.endsWith(`${lengths.length}.`)).toBe(faulty !== 1);
    for (const at of [1, 4, 6]) expect(lines[at].text).toContain(` ${swapsNeeded(shows)} `);
    if (lines[2].text.includes('inside one')) expect(gainOf(lines[2])).toBe(faulty === 3 ? -1 : 1);
    if (lines[3].text.includes('joins')) expect(gainOf(lines[3])).toBe(faulty === 4 ? 1 : -1);
    expect(lengths).not.toContain(2);
    faults.add(faulty);
  }
  expect(faults.size).toBe(7);
});
