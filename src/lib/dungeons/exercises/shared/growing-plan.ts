import type { FloorPlan } from '../../floor-plan.ts';

/**
 * Rooms that fork in two again and again, so that the queue gets long. Every second dead end is
 * locked, and its key lies in the next such room, so the doors open in the worst order.
 */
export function growingPlan(size: number): FloorPlan {
  const isInChain = (room: number): boolean => room >= size / 2 && room % 2 === 1;
  const rooms = Array.from({ length: size }, (_, room) => {
    const neighbours = [Math.floor((room - 1) / 2), 2 * room + 1, 2 * room + 2];
    return {
      name: `room ${room}`,
      at: [room, 0] as const,
      exits: neighbours.filter((to) => to >= 0 && to < size).map((to) => ({ to: `room ${to}` })),
      keys: isInChain(room) ? [`key ${room - 2}`] : [],
      locked: isInChain(room) && room + 2 < size ? [`key ${room}`] : [],
    };
  });
  return { start: rooms[0].name, rooms };
}
