import { execFileSync } from 'node:child_process';
import type { Dungeon, Room } from '../src/lib/dungeons/dungeon.ts';
import { corridor } from '../src/lib/dungeons/examples/corridor.ts';
import { house } from '../src/lib/dungeons/examples/house.ts';
import { keyHall } from '../src/lib/dungeons/examples/key-hall.ts';
import { writeDot } from '../src/lib/dungeons/read/write-dot.ts';
import { writeJson } from '../src/lib/dungeons/read/write-json.ts';
import { parseDungeon, solveDungeon, walkDungeon, walkMany, walkOdds } from '../src/lib/index.ts';
import { formatNumber } from '../src/lib/words.ts';
import { cheapestRoutesRows } from './cheapest-routes.ts';
import { LARGE_FILES, roomsWithTiles } from './dungeon-files.ts';
import { growth, milliseconds, showTime } from './measure.ts';
import type { Row, Suite } from './suite.ts';

/** The walk as one would first write it: room names, and arrays of keys and locks. */
function plainWalks({ rooms }: Dungeon, runs: number, budget: number): number {
  const named = Object.fromEntries(rooms.map((room) => [room.name, room]));
  const locks = rooms.filter((room) => room.locked.length > 0).map((room) => room.name);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(Math.random() * items.length)];
  let solved = 0;
  for (let run = 0; run < runs; run++) {
    const keys: string[] = [];
    let shut = locks;
    let room = pick(rooms);
    for (let moves = 0; moves <= budget && !shut.includes(room.name); moves++) {
      for (const key of room.keys) if (!keys.includes(key)) keys.push(key);
      const exits = room.exits.map((exit) => exit.to);
      shut = shut.filter(
        (name) => !(exits.includes(name) && named[name].locked.some((key) => keys.includes(key))),
      );
      const usable = exits.filter((name) => !shut.includes(name));
      if (shut.length === 0 || usable.length === 0) break;
      room = named[pick(usable)];
    }
    solved += Number(shut.length === 0);
  }
  return solved;
}

function againstPlainLoop(
  what: string,
  dungeon: Dungeon,
  runs: number,
  budget: number,
  times: number,
): Row {
  const tuned = milliseconds(() => walkMany(dungeon, { seed: 1, runs, randomStart: true }));
  const plain = milliseconds(() => plainWalks(dungeon, runs, budget));
  return {
    measure: `walkMany, ${formatNumber(runs)} walks ${what}`,
    result: `${showTime(tuned)} (${formatNumber(plain / tuned, 1)}× as fast)`,
    baseline: `${showTime(plain)} by the plain loop`,
    target: { text: `at least ${times}× as fast`, met: plain / tuned >= times },
  };
}

/** A passage with a side room at every tenth step. Each key lies beyond the lock that it opens. */
function passage(size: number, locks = size / 10): Dungeon {
  const length = size - locks;
  const rooms = Array.from({ length: size }, (_, index): Room => {
    const lock = index - length;
    const beside =
      lock >= 0 ? [lock] : [index - 1, index + 1].filter((to) => to >= 0 && to < length);
    return {
      name: `room ${index}`,
      exits: [...beside, ...(index < locks ? [length + index] : [])].map((to) => ({
        to: `room ${to}`,
      })),
      keys: lock < 0 && lock >= -locks ? [`key ${-lock - 1}`] : [],
      locked: lock >= 0 ? [`key ${lock}`] : [],
    };
  });
  return { start: rooms[0].name, rooms };
}

/** A hall with a side room for each key, and a locked room for each too. */
function hallOfLocks(keys: number): Dungeon {
  const [hall, ...others] = keyHall(keys).rooms;
  const sideRooms = others.slice(0, keys);
  const vaults = sideRooms.map(({ name, exits }) => ({
    name: `vault for ${name}`,
    exits,
    keys: [],
    locked: [name],
  }));
  const exits = [...sideRooms, ...vaults].map(({ name }) => ({ to: name }));
  return { start: hall.name, rooms: [{ ...hall, exits }, ...sideRooms, ...vaults] };
}

interface Cost {
  readonly megabytes: number;
  readonly idleMegabytes: number;
  readonly time: number;
  readonly answer: unknown;
}

/** Runs an expression on `text` in a process of its own, so that the peak is this work's alone. */
function costOf(expression: string, text: string): Cost {
  const program = `
    import { readFileSync } from 'node:fs';
    import { InputError, parseDungeon, solveDungeon } from ${JSON.stringify(import.meta.resolve('../src/lib/index.ts'))};
    const peak = () => (process.resourceUsage().maxRSS * 1024) / 1e6;
    const text = readFileSync(0, 'utf8');
    const [idleMegabytes, started] = [peak(), performance.now()];
    let answer = 'refused';
    try {
      answer = ${expression};
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    console.log(JSON.stringify({ megabytes: peak(), idleMegabytes, time: performance.now() - started, answer }));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    input: text,
  });
  return JSON.parse(String(output)) as Cost;
}

const showCost = ({ megabytes, time }: Cost): string =>
  `${formatNumber(megabytes)} MB peak, ${showTime(time)}`;

function memoryAtLimit(what: string, dungeon: Dungeon): Row {
  const cost = costOf('solveDungeon(JSON.parse(text)).route', JSON.stringify(dungeon));
  return {
    measure: `solveDungeon at its limit, ${what}`,
    result: showCost(cost),
    baseline: `${formatNumber(cost.idleMegabytes)} MB before the search`,
    target: { text: 'under 500 MB', met: cost.answer === null && cost.megabytes < 500 },
  };
}

function readingLargeFiles(): Row[] {
  const baseline = costOf('Object.keys(JSON.parse(text)).length', roomsWithTiles());
  return LARGE_FILES.map(([what, rooms, write]) => {
    const cost = costOf('parseDungeon(text).rooms.length', write());
    return {
      measure: `parseDungeon, ${what}`,
      result: showCost(cost),
      baseline: `${showCost(baseline)} for JSON.parse of the 18 MB`,
      target: { text: 'under 500 MB', met: cost.answer === rooms && cost.megabytes < 500 },
    };
  });
}

function oneWalk(exits: number): Row {
  const dungeon = hallOfLocks(exits / 2);
  const alone = milliseconds(() => walkDungeon(dungeon, { seed: 1 }));
  const inBatch = milliseconds(() => walkMany(dungeon, { seed: 1, runs: 1 }));
  return {
    measure: `walkDungeon, a hub of ${formatNumber(exits)} exits`,
    result: `${showTime(alone)} (${formatNumber(alone / inBatch, 1)}×)`,
    baseline: `${showTime(inBatch)} for one run of walkMany`,
    target: { text: 'at most 1.5×', met: alone / inBatch <= 1.5 },
  };
}

function linear<Input>(
  measure: string,
  size: number,
  make: (size: number) => Input,
  run: (input: Input) => unknown,
): Row {
  const prepare = (amount: number): (() => unknown) => {
    const input = make(amount);
    return () => run(input);
  };
  return growth({ measure, complexity: 'O(n)', size, expected: 10, prepare });
}

export const suite: Suite = () => [
  againstPlainLoop('in the house', house, 100_000, 2800, 10),
  againstPlainLoop('among 2⁴⁰ sets of keys', hallOfLocks(40), 200, 10_000, 1),
  linear('solveDungeon without a route, a lock to ten rooms, rooms', 1000, passage, (dungeon) =>
    solveDungeon(dungeon, { route: false }),
  ),
  linear(
    'solveDungeon with a route, one lock, rooms',
    1000,
    (size) => passage(size, 1),
    solveDungeon,
  ),
  memoryAtLimit('24 keys', keyHall(24)),
  memoryAtLimit('10,000 rooms and 1,000 locks', passage(10_000)),
  memoryAtLimit('2,000 keys in one hall', keyHall(2000)),
  linear('parseDungeon, JSON, rooms', 1000, (size) => writeJson(passage(size)), parseDungeon),
  linear('parseDungeon, DOT, rooms', 1000, (size) => writeDot(passage(size, 0)), parseDungeon),
  ...readingLargeFiles(),
  oneWalk(1000),
  linear('walkDungeon, rooms', 1000, passage, (dungeon) => walkDungeon(dungeon, { seed: 1 })),
  linear(
    'walkMany, walks',
    10_000,
    (runs) => ({ seed: 1, runs }),
    (setup) => walkMany(house, setup),
  ),
  linear('walkOdds, rooms', 100, corridor, walkOdds),
  ...cheapestRoutesRows(),
];
