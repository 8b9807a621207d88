import { createRandom } from '../../../random.ts';
import { findReason } from '../../algorithms/reason.ts';
import { shuffleUntil } from '../../examples/shuffle.ts';
import { prepare } from '../../prepared-dungeon.ts';
import { whichLocks } from '../which-locks.ts';

export const first: typeof whichLocks = {
  ...whichLocks,
  revision: 1,
  generate(seed) {
    const opening = createRandom(seed).pick([1, 2, 2, 3]);
    return shuffleUntil({ rooms: 11, locks: 3 }, seed, (plan) => {
      const { reached, keys } = findReason(prepare(plan));
      const opened = prepare(plan).lockedRooms.filter((lock) => reached.has(lock));
      return opened.length === opening && keys.length > 1;
    });
  },
};
