import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutTower } from '../../../src/components/layering/drawing/tower-layout.ts';
import { FULL } from '../../../src/lib/layering/deck.ts';
import { fallScenes } from '../../../src/lib/layering/narrate/fall-scenes.ts';
import { layersOf } from '../../../src/lib/layering/algorithms/steps.ts';

const BADGE = 4;

test.each([
  [150, 0],
  [290, 70],
  [360, 0],
])('in a lane of %i px, no chip covers a number or the %i px kept for names', (width, spare) =>
  fc.assert(
    fc.property(fc.array(fc.nat(FULL - 1), { minLength: 1, maxLength: 12 }), (sequence) => {
      const box = { left: 0, width, top: 0, bottom: 260 };
      for (const scene of fallScenes({ deck: FULL, sequence })) {
        const { x, chip } = layOutTower(box, [scene], spare);
        const filled = layersOf(scene).map(
          (layer, level) => layer.length + Number(level === scene.hanging),
        );
        expect(x(1) - x(0)).toBeGreaterThan(chip + BADGE - 0.01);
        expect(x(Math.max(1, ...filled) - 1) + chip / 2 + BADGE).toBeLessThan(width - spare);
      }
    }),
  ),
);
