export function findRoute(exits, start, crown, dive) {
  const waiting = [[start, null]]; // @start
  const parents = new Map();
  const moves = new Map();
  while (waiting.length > 0) {
    // This line is the only difference.
    const [room, parent] = dive ? waiting.pop() : waiting.shift();
    if (parents.has(room)) continue; // @skip
    parents.set(room, parent); // @visit
    moves.set(room, parent === null ? 0 : moves.get(parent) + 1);
    for (const next of exits[room]) {
      if (!parents.has(next)) waiting.push([next, room]); // @add
    }
  }
  const route = [];
  for (let at = crown; parents.has(at); at = parents.get(at)) {
    route.push(at); // @back
  }
  return route.reverse(); // @done
}
