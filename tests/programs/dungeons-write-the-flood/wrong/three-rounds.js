// Floods three times, and not until nothing changes.
function reachable(rooms, start) {
  const held = {};
  let visited;
  function visit(here) {
    visited[here] = true;
    rooms[here].keys.forEach((key) => (held[key] = true));
    for (const there of rooms[here].exits) {
      const { locked } = rooms[there];
      if (!visited[there] && (locked.length === 0 || locked.some((key) => held[key]))) visit(there);
    }
  }
  for (let round = 0; round < 3; round++) {
    visited = {};
    visit(start);
  }
  return Object.keys(visited);
}
