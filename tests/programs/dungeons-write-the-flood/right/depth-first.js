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
  let before;
  do {
    before = Object.keys(held).length;
    visited = {};
    visit(start);
  } while (Object.keys(held).length > before);
  return Object.keys(visited);
}
