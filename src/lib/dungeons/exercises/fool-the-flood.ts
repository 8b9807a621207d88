import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { finish } from '../../trace.ts';
import { isSolvable } from '../examples/one-way-shuffles.ts';
import { floodFill } from '../algorithms/flood.ts';
import { theRoom } from '../narrate/names.ts';
import { prepare } from '../prepared-dungeon.ts';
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

const modelBuild = (site: Site): Doorways => alongArms(site, [0, 1]);

export const foolTheFlood: BreakExercise<Site, Doorways> = {
  id: 'dungeons-fool-the-flood',
  kind: 'break',
  title: 'Fool the flood fill',
  mistakes: {
    'flood-says-no': 'Cut off a key or a lock, so that the flood fill rightly says no',
    solvable: 'Left a route by which a player can still win',
  },
  build: doorwaysSchema,
  generate(seed) {
    const random = createRandom(seed);
    const site = randomSite(random, [2, 2]);
    const [[, nearOne, farOne], [, nearOther, farOther]] = site.arms.map((arm) =>
      arm.map((cell) => site.names[cell]),
    );
    const [one, other] = random.shuffled(['gold', 'jade']);
    return {
      ...site,
      keys: { [nearOne]: 'gold', [nearOther]: 'jade' },
      locked: { [farOne]: one, [farOther]: other },
    };
  },
  prompt: ({ start }) =>
    `The player starts in ${theRoom(start)}. Change the doorways into walls and one-way doors, so that the flood fill says yes although nobody can open both locks.`,
  start: () => WALLS.map(() => TWO_WAY),
  judge(site, doorways) {
    const plan = build(site, doorways);
    if (!finish(floodFill(prepare(plan))).solved) {
      return wrong(
        'flood-says-no',
        'The flood fill says no, and its no is always right. It must be able to get to both keys and both locks.',
      );
    }
    return isSolvable(plan)
      ? wrong(
          'solvable',
          'The flood fill says yes, and it is right: a player can still open both locks.',
        )
      : right(
          `The flood fill says yes, but no single journey opens both locks. ${compareSize(doorways, modelBuild(site))}`,
        );
  },
  modelBuild,
  describe: describeDoorways,
  hints: () => [
    'The flood fill goes down every branch at once. A player has to choose.',
    'Put the two keys on separate branches, and make sure that a player who has entered one can never get to the other.',
  ],
};
