import * as fc from 'fast-check';

export const room = (name, exits = [], more = {}) => ({
  name,
  exits: exits.map((exit) => (typeof exit === 'string' ? { to: exit } : exit)),
  keys: [],
  locked: [],
  ...more,
});

export const dungeonOf = (...rooms) => ({ start: rooms[0].name, rooms });

const rarely = (arbitrary, otherwise) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(otherwise) }, { weight: 1, arbitrary });
const someKeys = rarely(fc.subarray(['K', 'I', 'S1'], { minLength: 1, maxLength: 2 }), []);

/** Small dungeons. `doors` adds small keys, exits that need something and, as a rule, goals. */
export const dungeons = ({ twoWay = false, doors = false, goals = doors } = {}) =>
  fc.integer({ min: 1, max: 6 }).chain((size) => {
    const place = fc.integer({ min: 0, max: size - 1 });
    const maybe = doors ? rarely(fc.constant(true), false) : fc.constant(false);
    const needs = doors ? someKeys : fc.constant([]);
    const spends = twoWay ? fc.constant(false) : maybe;
    const edge = fc.record({ from: place, to: place, back: fc.boolean(), spends, needs });
    const contents = fc.record({
      keys: fc.subarray(['K', 'I', 'S1'], { maxLength: 2 }),
      locked: someKeys,
      goal: goals ? maybe : fc.constant(false),
      smallKeys: maybe.map(Number),
    });
    const rooms = fc.array(contents, { minLength: size, maxLength: size });
    const edges = fc.array(edge, { minLength: size, maxLength: 10 });
    return fc.tuple(rooms, edges).map(([rooms, edges]) => {
      const all = edges.flatMap((e) =>
        twoWay || e.back ? [e, { ...e, from: e.to, to: e.from }] : [e],
      );
      const exitsOf = (index) =>
        all
          .filter((e) => e.from === index)
          .map((e) => ({ to: `r${e.to}`, spends: e.spends, needs: e.needs }));
      return dungeonOf(...rooms.map((more, index) => room(`r${index}`, exitsOf(index), more)));
    });
  });

export const anyDungeon = fc.oneof(
  dungeons(),
  dungeons({ twoWay: true }),
  dungeons({ doors: true }),
  dungeons({ doors: true, twoWay: true }),
  dungeons({ doors: true, goals: false }),
  dungeons({ doors: true, goals: false, twoWay: true }),
);

/** The rules again, sharing no code with the library: every state, as a sorted list of facts. */
export function bruteForce({ start, rooms }) {
  const named = Object.fromEntries(rooms.map((each) => [each.name, each]));
  const door = (a, b) => `door ${[a, b].sort()}`;
  const needsKeys = ({ spends, needs = [] }) => !spends && needs.length > 0;
  const locks = rooms.flatMap(({ name, locked, exits }) => [
    ...(locked.length ? [`open ${name}`] : []),
    ...exits.filter((exit) => exit.spends).map((exit) => door(name, exit.to)),
    ...exits.filter(needsKeys).map((exit) => `faced ${door(name, exit.to)}`),
  ]);
  const isOpen = (name, facts) => !named[name].locked.length || facts.includes(`open ${name}`);
  const arrive = (at, before) => {
    const facts = [...before, ...named[at].keys, `seen ${at}`];
    const unlock = (name) =>
      named[name].locked.some((key) => facts.includes(key)) && facts.push(`open ${name}`);
    unlock(at);
    for (const exit of isOpen(at, facts) ? named[at].exits : []) {
      unlock(exit.to);
      if (needsKeys(exit) && exit.needs.every((key) => facts.includes(key))) {
        facts.push(`faced ${door(at, exit.to)}`);
      }
    }
    return JSON.stringify([at, [...new Set(facts)].sort()]);
  };
  const won = (state) => {
    const [at, facts] = JSON.parse(state);
    if (rooms.some((each) => each.goal)) return named[at].goal && isOpen(at, facts);
    return locks.every((lock) => facts.includes(lock));
  };
  const next = (state) => {
    const [at, facts] = JSON.parse(state);
    if (won(state) || !isOpen(at, facts)) return [];
    const found = rooms.filter((each) => facts.includes(`seen ${each.name}`) && each.smallKeys);
    const purse = found.length - facts.filter((fact) => fact.startsWith('door')).length;
    return named[at].exits
      .filter(
        ({ to, needs = [] }) => isOpen(to, facts) && needs.every((key) => facts.includes(key)),
      )
      .filter(({ to, spends }) => !spends || purse > 0 || facts.includes(door(at, to)))
      .map(({ to, spends }) => arrive(to, spends ? [...facts, door(at, to)] : facts));
  };
  const distancesFrom = (first) => {
    const distances = new Map([[first, 0]]);
    for (const [state, moves] of distances) {
      for (const other of next(state)) if (!distances.has(other)) distances.set(other, moves + 1);
    }
    return distances;
  };
  const first = arrive(start, []);
  const all = distancesFrom(first);
  const moves = [...all].find(([state]) => won(state))?.[1];
  const hopeful = new Set([...all.keys()].filter(won));
  for (let size = -1; size !== hopeful.size;) {
    size = hopeful.size;
    for (const state of all.keys()) if (next(state).some((n) => hopeful.has(n))) hopeful.add(state);
  }
  const wins = (route) =>
    route
      .slice(1)
      .reduce((states, to) => states.flatMap(next).filter((s) => JSON.parse(s)[0] === to), [first])
      .some(won);
  return { moves, canGetStuck: moves !== undefined && hopeful.size < all.size, wins };
}
