import type { Dungeon, Room } from '../dungeon.ts';

/** A hall with one side room for each key, and a treasury whose door needs them all. */
export function keyHall(keys: number): Dungeon {
  const names = Array.from({ length: keys }, (_, index) => `key ${index + 1}`);
  const room = (name: string, more: Partial<Room>): Room => ({
    name,
    exits: [{ to: 'hall' }],
    keys: [],
    locked: [],
    ...more,
  });
  const exits = [...names.map((to) => ({ to })), { to: 'treasury', needs: names }];
  const sideRooms = names.map((name) => room(name, { keys: [name] }));
  return {
    start: 'hall',
    rooms: [room('hall', { exits }), ...sideRooms, room('treasury', { goal: true })],
  };
}
