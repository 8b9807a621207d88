function walk(rooms, start, allowRandomStart, rolls) {
  const trail = [];
  const end = (outcome) => ({ outcome, path: trail });
  const choose = (list) => list[Math.floor(rolls.pop() * list.length)];
  if (!rooms[start] && !allowRandomStart) return end('bad-start');
  let at = rooms[start] ? start : choose(Object.keys(rooms));
  const bag = new Set();
  const locks = new Set(Object.keys(rooms).filter((r) => rooms[r].locked.length));
  const unlock = (r) => rooms[r].locked.some((k) => bag.has(k)) && locks.delete(r);
  for (let moves = 0; ; moves++) {
    trail.push(at);
    rooms[at].keys.forEach((k) => bag.add(k));
    unlock(at);
    const near = locks.has(at) ? [] : rooms[at].exits.filter((r) => r in rooms);
    near.forEach(unlock);
    const open = near.filter((r) => !locks.has(r));
    if (locks.size === 0) return end('solved');
    if (open.length === 0) return end('trapped');
    if (moves === 20) return end('gave-up');
    at = choose(open);
  }
}
