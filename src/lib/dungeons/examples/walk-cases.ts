import { changeRoom, moveKey, type FloorPlan } from '../floor-plan.ts';
import { corridor } from './corridor.ts';
import { house } from './house.ts';

export interface WalkCase {
  readonly plan: FloorPlan;
  readonly start: string;
  readonly seed: number;
  readonly allowRandomStart: boolean;
}

const without = (change: { keys: [] } | { locked: [] }): FloorPlan => ({
  ...house,
  rooms: house.rooms.map((room) => ({ ...room, ...change })),
});

export const usualWalk: WalkCase = {
  plan: house,
  start: 'porch',
  seed: 4,
  allowRandomStart: false,
};

/** One for each branch of the walk. */
export const walkCases: Readonly<Record<string, () => Partial<WalkCase>>> = {
  'The house': () => ({}),
  'Nothing locked': () => ({ plan: without({ locked: [] }) }),
  'No keys': () => ({ plan: without({ keys: [] }) }),
  'A bad start': () => ({ start: 'moat' }),
  'A locked start': () => ({ start: 'workshop' }),
  'A locked start with its key': () => ({
    plan: moveKey(house, 'copper key', 'workshop'),
    start: 'workshop',
  }),
  'Two keys fit one lock': () => ({
    plan: changeRoom(house, 'vault', { locked: ['iron key', 'copper key'] }),
  }),
  'No way out': () => ({ start: 'cellar' }),
  'A key out of reach': () => ({ plan: moveKey(house, 'iron key', 'vault') }),
  'A long corridor': () => ({ plan: corridor(100), start: '2', seed: 1 }),
};
