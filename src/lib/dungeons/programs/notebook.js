import { asText, firstState, hasWon, move, usableExits } from './rules.js';

// State search. Try taking states from the back of the queue instead.
export function shortestRoute(roomList, start) {
  const rooms = new Map(roomList.map((room) => [room.name, room]));
  const first = firstState(start, rooms);
  const queue = [first];
  const seen = new Set([asText(first)]);
  while (queue.length > 0) {
    const state = queue.shift();
    if (hasWon(state, rooms)) return state.route;
    for (const exit of usableExits(state, rooms)) {
      const next = move(state, exit, rooms);
      const text = asText(next);
      if (!seen.has(text)) {
        seen.add(text);
        queue.push(next);
      }
    }
  }
  return null;
}
