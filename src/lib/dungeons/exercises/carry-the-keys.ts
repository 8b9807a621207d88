import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { list } from '../../words.ts';
import { capital, theKey, theRoom } from '../narrate/names.ts';
import { moveKey, type FloorPlan } from '../floor-plan.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import { carried, FOR_UPSTAIRS } from './shared/carried.ts';
import { placesOf } from './shared/places-of.ts';
import { FREQUENCIES, type Frequency } from './shared/frequency.ts';

const WHY = {
  always: 'Every way of opening the lock passes through its room.',
  sometimes: 'The wanderer may walk into its room, but it can open the lock without doing so.',
  never: 'The wanderer stops the moment the lock opens, and cannot get to that room any sooner.',
};

export const carryTheKeys: StepExercise<FloorPlan, Frequency> = {
  id: 'dungeons-carry-the-keys',
  revision: 2,
  kind: 'predict',
  title: 'What gets carried up?',
  mistakes: {
    'stops-early': 'Forgot that the walk stops when the last lock opens',
    route: 'Misjudged which rooms the walk must pass through',
  },
  move: v.picklist(FREQUENCIES),
  generate(seed) {
    const random = createRandom(seed);
    const wanted = FOR_UPSTAIRS.map(() => random.pick(FREQUENCIES));
    while (true) {
      const floor = shuffleDungeon({ rooms: 9, locks: 1 }, random.seed());
      const empty = random
        .shuffled(floor.rooms.filter(({ name, keys }) => keys.length === 0 && name !== floor.start))
        .map(({ name }) => name);
      // A key named after each room shows what would happen to any key there.
      const probed = empty.reduce((each, name) => moveKey(each, name, name), floor);
      const fates = carried(probed, empty);
      const places = placesOf(wanted, fates);
      // If every key is left behind, the floor cannot be won at all.
      if (!places || fates.every((fate) => fate === 'never')) continue;
      return FOR_UPSTAIRS.reduce((each, key, at) => moveKey(each, key, empty[places[at]]), floor);
    }
  },
  prompt: (plan) =>
    `A wanderer checks this ground floor, starting in ${theRoom(plan.start)}. Upstairs needs ${list(FOR_UPSTAIRS.map(theKey))}. Say how often the wanderer carries each of them up.`,
  question: (_plan, done) => `How often does it carry up ${theKey(FOR_UPSTAIRS[done.length])}?`,
  choices: () => FREQUENCIES,
  judge(plan, done, move) {
    const answer = carried(plan)[done.length];
    if (move === answer) return right(WHY[answer]);
    return wrong(answer === 'never' ? 'stops-early' : 'route', WHY[answer]);
  },
  modelMove: (plan, done) => carried(plan).at(done.length),
  describe: (_plan, _done, move) => capital(move),
  hints: () => [
    'The walk ends as soon as it stands beside the locked room, holding the key that fits.',
    'Could it finish without entering this key’s room? Could it enter that room before finishing?',
  ],
};
