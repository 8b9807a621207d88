import { createRandom } from '../../../random.ts';
import { shuffleDungeon } from '../../examples/shuffle.ts';
import { moveKey } from '../../floor-plan.ts';
import { carryTheKeys } from '../carry-the-keys.ts';
import { carried, FOR_UPSTAIRS } from '../shared/carried.ts';

export const first: typeof carryTheKeys = {
  ...carryTheKeys,
  revision: 1,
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
};
