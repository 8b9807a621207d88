// State search. Try taking states from the back of the queue instead.
function shortestRoute(roomList, start) {
  const rooms = new Map(roomList.map((room) => [room.name, room]));

  // A state is where the player stands, and all that they have and have done.
  const first = {
    room: start,
    route: [],
    keys: new Set(),
    smallKeys: 0,
    emptiedRooms: new Set(),
    openRooms: new Set(),
    paidDoors: new Set(),
  };
  arrive(first, start, rooms);
  if (isShut(rooms.get(start), first)) return null;

  const queue = [first];
  const seen = new Set([asText(first)]);
  while (queue.length > 0) {
    const state = queue.shift();
    if (hasWon(state, roomList)) return state.route;
    for (const exit of rooms.get(state.room).exits) {
      if (!canUse(exit, state, rooms)) continue;
      const next = copy(state);
      if (mustPay(exit, state)) {
        next.smallKeys--;
        next.paidDoors.add(doorName(state.room, exit.to));
      }
      arrive(next, exit.to, rooms);
      if (!seen.has(asText(next))) {
        seen.add(asText(next));
        queue.push(next);
      }
    }
  }
  return null;
}

// Steps into a room, takes its keys, and opens the locks that they fit.
function arrive(state, name, rooms) {
  const room = rooms.get(name);
  state.room = name;
  state.route.push(name);
  for (const key of room.keys) state.keys.add(key);
  if (room.smallKeys > 0 && !state.emptiedRooms.has(name)) {
    state.smallKeys += room.smallKeys;
    state.emptiedRooms.add(name);
  }
  tryToOpen(room, state);
  for (const exit of room.exits) tryToOpen(rooms.get(exit.to), state);
}

function tryToOpen(room, state) {
  for (const key of room.locked) {
    if (state.keys.has(key)) state.openRooms.add(room.name);
  }
}

function isShut(room, state) {
  return room.locked.length > 0 && !state.openRooms.has(room.name);
}

function mustPay(exit, state) {
  return exit.spends && !state.paidDoors.has(doorName(state.room, exit.to));
}

function canUse(exit, state, rooms) {
  if (isShut(rooms.get(exit.to), state)) return false;
  if (mustPay(exit, state) && state.smallKeys === 0) return false;
  return exit.needs.every((key) => state.keys.has(key));
}

// Reach a goal. If there is none, open every lock and pay for every door.
function hasWon(state, roomList) {
  const goals = roomList.filter((room) => room.goal);
  if (goals.length > 0) return goals.some((room) => room.name === state.room);
  for (const room of roomList) {
    if (isShut(room, state)) return false;
    for (const exit of room.exits) {
      if (exit.spends && !state.paidDoors.has(doorName(room.name, exit.to))) return false;
    }
  }
  return true;
}

// A door has the same name from both sides.
function doorName(one, other) {
  return [one, other].sort().join(' | ');
}

function copy(state) {
  return {
    room: state.room,
    route: [...state.route],
    keys: new Set(state.keys),
    smallKeys: state.smallKeys,
    emptiedRooms: new Set(state.emptiedRooms),
    openRooms: new Set(state.openRooms),
    paidDoors: new Set(state.paidDoors),
  };
}

// Two states give the same text if only their routes differ.
function asText(state) {
  const sets = [state.keys, state.emptiedRooms, state.openRooms, state.paidDoors];
  return JSON.stringify([state.room, sets.map((set) => [...set].sort())]);
}
