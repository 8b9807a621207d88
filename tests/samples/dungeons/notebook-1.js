// State search. Try taking states from the back of the queue instead.
function shortestRoute(list, start) {
  const rooms = new Map(list.map((room) => [room.name, room]));
  const door = (a, b) => 'door ' + JSON.stringify([a, b].sort());
  const locks = list.flatMap(({ name, locked, exits }) => [
    ...(locked.length > 0 ? ['open ' + name] : []),
    ...exits.filter((exit) => exit.spends).map((exit) => door(name, exit.to)),
  ]);
  const hasGoal = list.some((room) => room.goal);
  const queue = [];
  const seen = new Set();

  // A state is a room, and a set of facts such as "key gold" and "open vault".
  function arrive(route, known, purse) {
    const room = rooms.get(route.at(-1));
    const facts = new Set([...known, ...room.keys.map((key) => 'key ' + key)]);
    if (room.smallKeys > 0 && !facts.has('emptied ' + room.name)) {
      facts.add('emptied ' + room.name);
      purse += room.smallKeys;
    }
    const opens = (name) => {
      const { locked } = rooms.get(name);
      if (locked.some((key) => facts.has('key ' + key))) facts.add('open ' + name);
      return locked.length === 0 || facts.has('open ' + name);
    };
    if (!opens(room.name)) return;
    const exits = room.exits.filter((exit) => opens(exit.to));
    const state = JSON.stringify([room.name, [...facts].sort()]);
    if (!seen.has(state)) queue.push({ route, room, exits, facts, purse });
    seen.add(state);
  }

  arrive([start], [], 0);
  while (queue.length > 0) {
    const { route, room, exits, facts, purse } = queue.shift();
    if (hasGoal ? room.goal : locks.every((lock) => facts.has(lock))) return route;
    for (const { to, needs, spends } of exits) {
      if (!needs.every((key) => facts.has('key ' + key))) continue;
      const toll = door(room.name, to);
      if (!spends || facts.has(toll)) arrive([...route, to], facts, purse);
      else if (purse > 0) arrive([...route, to], [...facts, toll], purse - 1);
    }
  }
  return null;
}
