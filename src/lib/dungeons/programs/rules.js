// The rest is the rules of the game.
// A state is where the player stands, and all that they have and have done.
export function firstState(start, rooms) {
  const state = {
    room: start,
    route: [start],
    keys: new Set(),
    smallKeys: 0,
    emptied: new Set(), // rooms whose small keys are taken
    opened: new Set(), // locked rooms, and doors that need keys
    paid: new Set(), // doors that cost a small key
  };
  lookAround(state, rooms);
  return state;
}

// Makes a new state, and leaves the old one as it was.
export function move(state, exit, rooms) {
  const next = {
    room: exit.to,
    route: [...state.route, exit.to],
    keys: new Set(state.keys),
    smallKeys: state.smallKeys,
    emptied: new Set(state.emptied),
    opened: new Set(state.opened),
    paid: new Set(state.paid),
  };
  if (mustPay(state, exit)) {
    next.smallKeys--;
    next.paid.add(doorName(state.room, exit.to));
  }
  lookAround(next, rooms);
  return next;
}

// Takes the keys in this room, and opens the locks that they fit.
function lookAround(state, rooms) {
  const room = rooms.get(state.room);
  for (const key of room.keys) state.keys.add(key);
  if (room.smallKeys > 0 && !state.emptied.has(room.name)) {
    state.smallKeys += room.smallKeys;
    state.emptied.add(room.name);
  }
  tryToOpen(state, room);
  for (const exit of room.exits) {
    tryToOpen(state, rooms.get(exit.to));
    if (isKeyDoor(exit) && holdsAll(state, exit.needs)) {
      state.opened.add(doorName(room.name, exit.to));
    }
  }
}

export function usableExits(state, rooms) {
  const room = rooms.get(state.room);
  if (isShut(state, room)) return [];
  return room.exits.filter((exit) => {
    if (isShut(state, rooms.get(exit.to))) return false;
    if (mustPay(state, exit) && state.smallKeys === 0) return false;
    return holdsAll(state, exit.needs);
  });
}

// Reach a goal. If there is none, open every lock.
export function hasWon(state, rooms) {
  const here = rooms.get(state.room);
  if (here.goal) return !isShut(state, here);
  for (const room of rooms.values()) {
    if (room.goal || isShut(state, room)) return false;
    for (const exit of room.exits) {
      if (exit.spends && !state.paid.has(doorName(room.name, exit.to))) return false;
      if (isKeyDoor(exit) && !state.opened.has(doorName(room.name, exit.to))) return false;
    }
  }
  return true;
}

// Two states give the same text if only their routes differ.
export function asText(state) {
  const sets = [state.keys, state.emptied, state.opened, state.paid];
  return JSON.stringify([state.room, sets.map((set) => [...set].sort())]);
}

function tryToOpen(state, room) {
  for (const key of room.locked) {
    if (state.keys.has(key)) state.opened.add(room.name);
  }
}

function isShut(state, room) {
  return room.locked.length > 0 && !state.opened.has(room.name);
}

function holdsAll(state, keys) {
  return keys.every((key) => state.keys.has(key));
}

function isKeyDoor(exit) {
  return exit.needs.length > 0 && !exit.spends;
}

function mustPay(state, exit) {
  return exit.spends && !state.paid.has(doorName(state.room, exit.to));
}

// A door has the same name from both sides.
function doorName(one, other) {
  return JSON.stringify([one, other].sort());
}
