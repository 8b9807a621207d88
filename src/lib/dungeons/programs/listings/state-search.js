import { asText, firstState, hasWon, move, usableExits } from '../rules.js';

export function shortestRoute(roomList, start) {
  const rooms = new Map(roomList.map((room) => [room.name, room]));
  const queue = [firstState(start, rooms)]; // @start
  const seen = new Set([asText(queue[0])]);
  let best = null;
  for (const state of queue) {
    if (hasWon(state, rooms)) {
      if (best === null) best = state.route; // @win
      continue;
    }
    const exits = usableExits(state, rooms); // @visit
    for (const exit of exits) {
      const next = move(state, exit, rooms);
      if (seen.has(asText(next))) continue;
      seen.add(asText(next));
      queue.push(next); // @add
    }
  }
  return best; // @finish
}
