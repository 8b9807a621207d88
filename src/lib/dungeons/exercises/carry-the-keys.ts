import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { list } from '../../words.ts';
import { capital, theKey, theRoom } from '../narrate/names.ts';
import { moveKey, type FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import { explore } from '../algorithms/state-search.ts';
import { FREQUENCIES, type Frequency } from './shared/frequency.ts';

const FOR_UPSTAIRS = ['copper key', 'silver key', 'glass key'];

/** For each of the keys, how often a walk that opens this floor is holding it when it stops. */
function carried(plan: FloorPlan): Frequency[] {
  const wins = explore(prepare(plan)).states.filter((state) => state.won);
  return FOR_UPSTAIRS.map((key) => {
    const holding = wins.filter(({ adventurer }) => adventurer.keys.has(key)).length;
    return holding === 0 ? 'never' : holding === wins.length ? 'always' : 'sometimes';
  });
}

const WHY = {
  always: 'Every way of opening the lock passes through its room.',
  sometimes: 'The wanderer may walk into its room, but it can open the lock without doing so.',
  never: 'The wanderer stops the moment the lock opens, and cannot get to that room any sooner.',
};

export const carryTheKeys: StepExercise<FloorPlan, Frequency> = {
  id: 'dungeons-carry-the-keys',
  kind: 'predict',
  title: 'What gets carried up?',
  mistakes: {
    'stops-early': 'Forgot that the walk stops when the last lock opens',
    route: 'Misjudged which rooms the walk must pass through',
  },
  move: v.picklist(FREQUENCIES),
  generate(seed) {
    const random = createRandom(seed);
    while (true) {
      const floor = shuffleDungeon({ rooms: 8, locks: 1 }, random.seed());
      const empty = floor.rooms.filter(
        ({ name, keys }) => keys.length === 0 && name !== floor.start,
      );
      const places = random.shuffled(empty);
      const plan = FOR_UPSTAIRS.reduce(
        (each, key, index) => moveKey(each, key, places[index].name),
        floor,
      );
      const answers = carried(plan);
      if (answers.includes('always') && answers.includes('sometimes')) return plan;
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
