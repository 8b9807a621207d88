// %% walk
function walk(rooms, start, budget, choose) {
  const shut = new Set(
    Object.keys(rooms).filter((name) => rooms[name].locked.length > 0),
  );
  const keys = new Set();
  const visits = {};
  let here = start;
  for (let moves = 0; ; moves++) {
    const room = rooms[here];
    visits[here] = (visits[here] ?? 0) + 1;
    for (const key of room.keys) keys.add(key);
    for (const name of shut) {
      const isNear = name === here || room.exits.includes(name);
      if (isNear && rooms[name].locked.some((key) => keys.has(key))) {
        shut.delete(name);
      }
    }
    const exits = room.exits.filter((name) => !shut.has(name));
    const isTrapped = shut.has(here) || exits.length === 0;
    if (shut.size === 0 || isTrapped || moves === budget) {
      return { won: shut.size === 0, moves, visits };
    }
    here = choose(exits, visits);
  }
}

function atRandom(exits) {
  return exits[Math.floor(Math.random() * exits.length)];
}

const house = exampleDungeon('house');
const one = walk(plainRooms(house), 'porch', moveBudget(house), atRandom);
print(one.moves, 'moves');
drawDungeon(house, { visits: one.visits });

// %% crowd
function survey(choose) {
  const [rooms, budget] = [plainRooms(house), moveBudget(house)];
  const walks = Object.keys(rooms).flatMap((start) =>
    Array.from({ length: 50 }, () => walk(rooms, start, budget, choose)),
  );
  const moves = walks.map((each) => each.moves);
  const won = walks.filter((each) => each.won).length / walks.length;
  const mean = moves.reduce((a, b) => a + b) / walks.length;
  report('Ours', won, mean);
  histogram(moves, { xTitle: 'Moves', yTitle: 'Walks' });
}

function report(name, won, mean) {
  print(`${name}: ${(100 * won).toFixed(1)}%, ${mean.toFixed(1)} moves`);
}

const exact = walkOdds(house, { randomStart: true });
report('Exact', exact.success, exact.meanMoves);
survey(atRandom);

// %% memory
function leastSeen(exits, visits) {
  const seen = (name) => visits[name] ?? 0;
  const least = Math.min(...exits.map(seen));
  return atRandom(exits.filter((name) => seen(name) === least));
}

survey(leastSeen);

// %% corridor
const rows = [5, 10, 15, 20, 25, 30].map((length) => {
  const corridor = corridorDungeon(length);
  const { moves } = walk(
    plainRooms(corridor),
    corridor.start,
    10000,
    leastSeen,
  );
  return {
    rooms: length,
    'At random': walkOdds(corridor).meanMoves,
    'With a memory': moves,
  };
});
lineChart(rows, { yTitle: 'Moves' });
