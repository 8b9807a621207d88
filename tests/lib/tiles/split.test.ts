import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/lib/input-error.ts';
import { splitPicture } from '../../../src/lib/tiles/index.ts';
import { narrateSplit } from '../../../src/lib/tiles/narrate/split.ts';
import { area, aspectRatio } from '../../../src/lib/tiles/rect.ts';
import { canSplit, leaves, split } from '../../../src/lib/tiles/algorithms/split.ts';
import { record } from '../../../src/lib/trace.ts';

const anySettings = fc.record({
  width: fc.integer({ min: 1, max: 90 }),
  height: fc.integer({ min: 1, max: 90 }),
  tiles: fc.integer({ min: 1, max: 80 }),
  border: fc.integer({ min: 1, max: 6 }),
  seed: fc.nat(),
  side: fc.constantFrom('longer', 'any'),
  band: fc.constantFrom(0, 30, 60, 100),
  order: fc.constantFrom('largest', 'random', 'newest'),
});
const usual = { width: 600, height: 400, tiles: 4, border: 4, seed: 1 };
const forAllSettings = (check) => fc.assert(fc.property(anySettings, check));
const stepsOf = (settings, label) =>
  record(split(settings)).steps.filter((step) => step.label === label);

describe('splitPicture', () => {
  it('covers every pixel once, with whole coordinates and no empty tile', async () => {
    await forAllSettings((settings) => {
      const tiles = splitPicture(settings);
      const covered = Array(area(settings)).fill(0);
      for (const { x, y, width, height } of tiles) {
        expect([x, y, width, height].every(Number.isInteger)).toBe(true);
        expect(Math.min(width, height)).toBeGreaterThan(0);
        expect(x + width).toBeLessThanOrEqual(settings.width);
        for (let row = y; row < y + height; row++) {
          for (let column = x; column < x + width; column++)
            covered[row * settings.width + column]++;
        }
      }
      expect(covered.length).toBe(area(settings));
      expect(new Set(covered)).toEqual(new Set([1]));
    });
  });

  it('stops early only when no tile can be split', async () => {
    await forAllSettings((settings) => {
      const tiles = splitPicture(settings);
      const couldGoOn = tiles.some(
        (tile) => Math.max(tile.width, tile.height) >= 5 * settings.border,
      );
      expect(tiles.length).toBeLessThanOrEqual(settings.tiles);
      expect(tiles.length === settings.tiles || !couldGoOn).toBe(true);
    });
  });

  it('cuts inside the band, across a side that the rule allows', async () => {
    await forAllSettings((settings) => {
      for (const { tile, side, at } of stepsOf(settings, 'cut')) {
        const margin = (tile[side] * (100 - settings.band)) / 200;
        expect(at).toBeGreaterThanOrEqual(Math.floor(margin));
        expect(at).toBeLessThanOrEqual(tile[side] - margin);
        expect(tile[side]).toBeGreaterThanOrEqual(5 * settings.border);
        if (settings.side === 'longer')
          expect(side).toBe(tile.height > tile.width ? 'height' : 'width');
      }
    });
  });

  it('takes the largest or the newest tile when told to', async () => {
    await forAllSettings((settings) => {
      for (const { tile, nodes, made } of stepsOf(settings, 'choose')) {
        const open = leaves(nodes, made).filter((each) => canSplit(each, settings.border));
        expect(open).toContain(tile);
        if (settings.order === 'largest') expect(area(tile)).toBe(Math.max(...open.map(area)));
        if (settings.order === 'newest') expect(tile).toBe(open.at(-1));
      }
    });
  });

  it('keeps ratios to 5 under the longer-side rule, and not under any side', () => {
    const worst = (side) =>
      Math.max(
        ...Array.from({ length: 200 }, (_, seed) =>
          splitPicture({ width: 1e6, height: 1e6, tiles: 40, border: 1, seed, side }).map(
            aspectRatio,
          ),
        ).flat(),
      );
    expect(worst('longer')).toBeLessThan(5.001);
    expect(worst('any')).toBeGreaterThan(25);
  });

  it('gives the same board for a seed in every release', () => {
    expect(splitPicture(usual).map(Object.values).join(' ')).toMatchInlineSnapshot(
      `"0,0,254,299 254,0,346,158 254,158,346,242 0,299,254,101"`,
    );
    expect(
      splitPicture({ ...usual, side: 'any', order: 'random' })
        .map(Object.values)
        .join(' '),
    ).toMatchInlineSnapshot(`"0,0,600,126 0,126,600,43 0,169,237,231 237,169,363,231"`);
  });

  it('makes 10,000 tiles', () => {
    expect(
      splitPicture({ ...usual, width: 2048, height: 2048, border: 1, tiles: 10_000 }),
    ).toHaveLength(10_000);
  });

  it.each([
    [{ tiles: 10_001 }, /10,000/],
    [{ tiles: 0 }, /tiles/],
    [{ width: 2.5 }, /width/],
    [{ height: NaN }, /height/],
    [{ border: 0 }, /border/],
    [{ seed: undefined }, /seed/],
    [{ side: 'shorter' }, /side/],
    [{ band: 101 }, /band/],
    [{ order: 'oldest' }, /order/],
  ])('refuses %o', (change, message) => {
    expect(() => splitPicture({ ...usual, ...change })).toThrow(InputError);
    expect(() => splitPicture({ ...usual, ...change })).toThrow(message);
  });

  it('narrates every step with real values', async () => {
    await forAllSettings((settings) => {
      const sentences = record(split(settings)).steps.map((step) => narrateSplit(step, settings));
      expect(sentences.join()).not.toMatch(/undefined|NaN/);
    });
  });
});
