import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { percent } from '../../words.ts';
import { batchOf } from '../experiments/batch.ts';
import { theRoom } from '../narrate/names.ts';
import { prepare } from '../prepared-dungeon.ts';
import { walkDistribution } from '../algorithms/walk-distribution.ts';
import {
  alongArms,
  build,
  compareSize,
  describeDoorways,
  doorwaysSchema,
  randomSite,
  TWO_WAY,
  WALLS,
} from './shared/doorways.ts';
import type { Doorways, Site } from './shared/doorways.ts';

const modelBuild = (site: Site): Doorways => alongArms(site, [1]);

/** Exactly a half must not pass on the strength of a rounding error. */
const JUST_UNDER_HALF = 0.5 - 1e-6;

export const starveTheWalk: BreakExercise<Site, Doorways> = {
  id: 'dungeons-starve-the-walk',
  kind: 'break',
  title: 'Beat the wanderer',
  mistakes: {
    'too-many': 'Used more than one one-way door',
    unsolvable: 'Made the dungeon unsolvable',
    'too-easy': 'The walk still wins at least half the time',
  },
  build: doorwaysSchema,
  generate(seed) {
    const site = randomSite(createRandom(seed), [3, 1]);
    const [, , keyRoom, lockedRoom] = site.arms[0].map((cell) => site.names[cell]);
    return { ...site, keys: { [keyRoom]: 'gold' }, locked: { [lockedRoom]: 'gold' } };
  },
  prompt: ({ start }) =>
    `The wanderer starts in ${theRoom(start)}. Using walls and at most one one-way door, build a dungeon that can be solved, but where the walk succeeds less than half the time.`,
  start: () => WALLS.map(() => TWO_WAY),
  judge(site, doorways) {
    if (doorways.filter((kind) => kind > TWO_WAY).length > 1) {
      return wrong('too-many', 'You may use only one one-way door.');
    }
    const { success } = walkDistribution(batchOf(prepare(build(site, doorways))));
    if (success === 0)
      return wrong('unsolvable', 'Nobody could solve this one, so the wanderer is right to fail.');
    const odds = `It can be solved, and the walk succeeds ${percent(success, 1)} of the time.`;
    return success < JUST_UNDER_HALF
      ? right(`${odds} ${compareSize(doorways, modelBuild(site))}`)
      : wrong('too-easy', `${odds} Bring that under 50%.`);
  },
  modelBuild,
  describe: describeDoorways,
  hints: () => [
    'Nine rooms are too few to use up its budget. Give it a place to get stuck instead.',
    'Put that place beside the start, and add walls so that the wanderer keeps coming back past it.',
  ],
};
