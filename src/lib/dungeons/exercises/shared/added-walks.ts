import { planFromShorthand, type Shorthand } from '../../examples/plan-from-shorthand.ts';
import { changeRoom, type FloorPlan } from '../../floor-plan.ts';

const threeRooms = (contents: Pick<Shorthand, 'keys' | 'locked'>): FloorPlan =>
  planFromShorthand({
    grid: ['hall cellar vault'],
    paths: 'hall-cellar-vault',
    start: 'hall',
    ...contents,
  });

/** Dungeons that catch a walk which is only nearly mended. */
export const ADDED_WALKS: readonly FloorPlan[] = [
  // Two missing rooms in a row, and neither is the first exit.
  changeRoom(threeRooms({ keys: { cellar: 'gold' }, locked: { vault: 'gold' } }), 'hall', {
    exits: [{ to: 'cellar' }, { to: 'pit' }, { to: 'bridge' }],
  }),
  // Only the second of a lock's keys is held.
  threeRooms({ keys: { hall: 'gold' }, locked: { vault: 'jade gold' } }),
  // One key for two locks.
  threeRooms({ keys: { hall: 'gold' }, locked: { cellar: 'gold', vault: 'gold' } }),
  // A locked start, with its key and without.
  threeRooms({ keys: { hall: 'gold' }, locked: { hall: 'gold' } }),
  threeRooms({ keys: { cellar: 'gold' }, locked: { hall: 'gold' } }),
];
