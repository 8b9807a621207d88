import { finish } from '../../trace.ts';
import { prepareChecked } from '../check-setup.ts';
import { createPicker } from './walk-random.ts';
import type { Dungeon, Setup } from '../dungeon.ts';
import { walk, type WalkResult } from './walk.ts';

export function walkDungeon(
  dungeon: Dungeon,
  setup: Setup & { seed: number; allowRandomStart?: boolean },
): WalkResult {
  const options = { pick: createPicker(setup?.seed), allowRandomStart: setup.allowRandomStart };
  return finish(walk(prepareChecked(dungeon, setup), options));
}
