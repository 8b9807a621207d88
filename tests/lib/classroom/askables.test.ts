import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { everyAskable } from '../../../src/lib/classroom/items.ts';
import { defineQuestion, offersFor } from '../../../src/lib/classroom/questions/define.ts';
import { RULE_IDS } from '../../../src/lib/cutting/algorithms/rules.ts';
import { cutsNeeded } from '../../../src/lib/cutting/algorithms/fewest-cuts.ts';
import { heapOf } from '../../../src/lib/cutting/examples/heaps.ts';
import { randomLoss } from '../../../src/lib/cutting/examples/lost-games.ts';
import { solveDungeon } from '../../../src/lib/dungeons/algorithms/solve.ts';
import { randomFloor } from '../../../src/lib/dungeons/examples/floors.ts';
import { walledRooms } from '../../../src/lib/dungeons/examples/labyrinths.ts';
import { shuffleDungeon } from '../../../src/lib/dungeons/examples/shuffle.ts';
import { catalogue } from '../../../src/lib/exercise/catalogue.ts';
import { paperQuestions } from '../../../src/lib/exercise/paper.ts';
import { replaySteps, workedAnswer } from '../../../src/lib/exercise/replay.ts';
import { InputError } from '../../../src/lib/input-error.ts';
import { layerByFalling } from '../../../src/lib/index.ts';
import { swapAt, harmlessGaps } from '../../../src/lib/layering/algorithms/swaps.ts';
import { kitOf, tableOf } from '../../../src/lib/layering/deck.ts';
import { createRandom } from '../../../src/lib/random.ts';
import { sortedRow } from '../../../src/lib/tiles/algorithms/inversions.ts';
import { makePuzzle } from '../../../src/lib/tiles/puzzle.ts';

const upTo = (random, least, most, make) => Array.from({ length: random.int(least, most) }, make);

function anyLevel(random) {
  const from = random.pick([-20, 0, 5000]);
  return upTo(random, 1, 10, () => {
    const start = from + random.int(0, 20);
    return { start, end: start + random.int(0, 6) };
  });
}

function anyPair(random) {
  const deck = random.pick([7, 12, random.shuffled(kitOf(12).shapes).slice(0, 8)]);
  const { patterns } = kitOf(deck);
  const first = random.pick([
    random.shuffled(patterns).slice(0, random.int(0, 7)),
    upTo(random, 1, 9, () => random.pick(patterns)),
  ]);
  let second = first;
  for (let swaps = 0; swaps < 5; swaps++) {
    const gaps = harmlessGaps(second, tableOf(deck));
    if (gaps.length > 0) second = swapAt(second, random.pick(gaps));
  }
  return { deck, stacks: [first, second] };
}

function anyPlan(random) {
  const plan = shuffleDungeon({ rooms: random.int(7, 10), locks: 2, loops: 1 }, random.seed());
  const oddness = random.pick([0, 0.1, 0.2]);
  const isOdd = () => random.float() < oddness;
  const oddity = random.pick([{}, { spends: true }, { blocked: true }, { needs: ['wand'] }]);
  const rooms = plan.rooms.map((room) => ({
    ...room,
    ...(isOdd() && random.pick([{ goal: true }, { smallKeys: 1 }, { keys: ['wand'] }])),
    exits: room.exits.filter(() => !isOdd()).map((exit) => ({ ...exit, ...(isOdd() && oddity) })),
  }));
  return { ...plan, rooms };
}

/** By figure, a state such as its link holds, with every oddity that a teacher could give it. */
const STATES = {
  'cutting-rules': (random) => ({
    input: { level: anyLevel(random), rule: random.pick(RULE_IDS) },
  }),
  'cutting-game'(random) {
    const puzzle = anyLevel(random);
    return {
      puzzle,
      moves: upTo(random, cutsNeeded(puzzle), cutsNeeded(puzzle), () => random.pick(puzzle).start),
    };
  },
  'cutting-halving': (random) => ({
    input: randomLoss(random.seed(), random.pick([2, 16, 17, 100, 4000])),
  }),
  'cutting-by-start': (random) => ({ input: anyLevel(random) }),
  'cutting-heap': (random) => ({
    input: {
      numbers: heapOf(upTo(random, 0, 15, () => random.int(0, 99))),
      moves: upTo(random, 0, 9, () => random.pick(['take', random.int(0, 99)])),
    },
  }),
  'cutting-prize-table': (random) => ({
    input: anyLevel(random).map((each) => ({ ...each, prize: random.pick([1, 2, 5, 99]) })),
  }),
  'layering-sandbox': anyPair,
  'layering-take-free'(random) {
    const patterns = random.shuffled(kitOf(12).patterns).slice(0, random.int(1, 8));
    const pairs = patterns.flatMap((a) => patterns.filter((b) => b !== a).map((b) => [a, b]));
    return { input: { patterns, arrows: random.shuffled(pairs).slice(0, random.int(0, 8)) } };
  },
  'dungeons-editor': anyPlan,
  'dungeons-no-skipping'(random) {
    const walled = walledRooms(random.int(1, 4), 3);
    const names = walled.rooms.map(({ name }) => name);
    const exits = () => random.shuffled(names).slice(0, random.int(0, 3));
    const rooms = walled.rooms.map((room) => ({ ...room, exits: exits() }));
    return { labyrinth: { ...walled, rooms } };
  },
  'dungeons-paint-the-floor'(random) {
    const floor = randomFloor(random, random.int(1, 5), random.int(1, 4));
    return { ...floor, paint: floor.paint.map((cost) => (random.float() < 0.1 ? 0 : cost)) };
  },
  'tiles-calls': (random) => ({ input: { tiles: random.int(1, 16) } }),
  'tiles-crossings': (random) => ({
    picture: 'reef',
    row: random.shuffled(sortedRow(random.int(2, 12))),
  }),
  'tiles-sandbox': (random) => ({ puzzle: makePuzzle('reef', random.int(2, 13), random.seed()) }),
};

const define = ({ exercise, on }) =>
  defineQuestion(everyAskable, { id: 'own-1', kind: exercise.kind, title: 'T', words: '', on });

function ask(figure, state, exercise) {
  const offer = offersFor(everyAskable, figure, state).find(
    (each) => each.exercise.id === exercise,
  );
  if (!offer.on) return offer;
  const definition = define(offer);
  return { moves: workedAnswer(definition, definition.generate(0)).map(({ move }) => move) };
}

/** Takes any right move at each step, and reads all that a student could be shown on the way. */
function playThrough(definition, random) {
  const instance = definition.generate(random.seed());
  const [done, said] = [[], [definition.prompt(instance)]];
  for (let model; (model = definition.modelMove(instance, done)) !== undefined;) {
    const choices = definition.choices?.(instance, done);
    const moves = choices ?? [model, ...(definition.candidates?.(instance, done) ?? [])];
    const judged = moves.map((move) => ({ move, ...definition.judge(instance, done, move) }));
    expect(moves.every((move) => v.is(definition.move, move))).toBe(true);
    expect(definition.judge(instance, done, model).right).toBe(true);
    expect(judged.some(({ right }) => right)).toBe(true);
    expect(judged.filter(({ right, mistake }) => !right && !definition.mistakes[mistake])).toEqual(
      [],
    );
    said.push(
      definition.question(instance, done),
      ...definition.hints(instance, done),
      ...judged.flatMap(({ move, message }) => [
        message,
        definition.describe(instance, done, move),
      ]),
    );
    done.push(random.pick(judged.filter(({ right }) => right)).move);
  }
  said.push(JSON.stringify(paperQuestions(definition, instance)));
  expect(
    said.filter((text) => /undefined|NaN|Infinity| \.|(?<!− )\b1 (cuts|swaps)/.test(text)),
  ).toEqual([]);
  const tries = done.map((move) => ({ move }));
  expect(replaySteps(definition, instance, tries)).toMatchObject({ finished: true, score: 1 });
}

test('a declared exercise is a published one, and is declared once', () => {
  const ids = everyAskable.flatMap(({ questions }) => questions.map(({ exercise }) => exercise.id));
  expect(ids).toEqual([...new Set(ids)]);
  expect(ids.filter((id) => !catalogue.has(id))).toEqual([]);
});

describe.each(Object.entries(STATES))('%s', (figure, anyState) => {
  test('whatever is offered can be answered in full, and each question is offered', () => {
    const counts = new Map();
    for (let seed = 0; seed < 60; seed++) {
      const random = createRandom(seed);
      for (const offer of offersFor(everyAskable, figure, anyState(random))) {
        counts.set(offer.exercise.id, (counts.get(offer.exercise.id) ?? 0) + Number(!!offer.on));
        if (offer.on) playThrough(define(offer), random);
        else expect(offer.problem).toMatch(/^[A-Z].*\.$/);
      }
    }
    expect([...counts].filter(([, count]) => count === 0)).toEqual([]);
  });
});

test('any state of any figure gives offers or a message', async () => {
  const figures = everyAskable.flatMap(({ figures }) => Object.keys(figures));
  const states = fc.oneof(
    fc.jsonValue(),
    fc.record({ input: fc.jsonValue(), puzzle: fc.jsonValue(), workings: fc.jsonValue() }),
  );
  await fc.assert(
    fc.property(fc.constantFrom('constructor', ...figures), states, (figure, state) => {
      try {
        offersFor(everyAskable, figure, state);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

test('patterns that a teacher drew fall by their own table', () => {
  const deck = [...kitOf(12).shapes].reverse();
  const sequence = [0, 3, 1, 7, 2, 5];
  const layers = layerByFalling(sequence, tableOf(deck));
  expect(layers).not.toEqual(layerByFalling(sequence, tableOf(12)));
  const levels = sequence.map((pattern) => layers.findIndex((layer) => layer.includes(pattern)));
  const state = { deck, stacks: [sequence, []] };
  expect(ask('layering-sandbox', state, 'layering-drop-patterns').moves).toEqual(levels.slice(1));
  expect(ask('layering-sandbox', state, 'layering-peel').problem).toMatch(/course’s own patterns/);
});

test('a teacher’s search ends on the fatal cut of their game', () => {
  for (let fatal = 1; fatal <= 37; fatal++) {
    const { moves } = ask(
      'cutting-halving',
      { input: { count: 37, fatal } },
      'cutting-be-the-search',
    );
    expect(moves.at(-1)).toBe(fatal);
  }
});

test('a way back is not asked where two choices tie', () => {
  const wayBack = (...prizes) => {
    const input = prizes.map((prize, at) => ({ start: at, end: at + 1, prize }));
    return ask('cutting-prize-table', { input }, 'cutting-way-back');
  };
  expect(wayBack(2, 4, 3).moves).toEqual([2, 0]);
  expect(wayBack(2, 5, 3).problem).toMatch(/Two choices/);
});

test('a key that cannot be carried back does not open its lock', () => {
  const room = (name, x, exits, more) => ({
    name,
    at: [x, 0],
    exits: exits.map((to) => ({ to })),
    keys: [],
    locked: [],
    ...more,
  });
  const rooms = [
    room('vault', 0, ['hall'], { locked: ['key'] }),
    room('hall', 1, ['vault', 'pit']),
    room('pit', 2, [], { keys: ['key'] }),
  ];
  expect(solveDungeon({ start: 'hall', rooms }).verdict).toBe('unsolvable');
  expect(ask('dungeons-editor', { start: 'hall', rooms }, 'dungeons-which-locks').moves).toEqual([
    false,
  ]);
});

test.each([
  ['9:00 9:30\n9:15 10:00', /whole numbers, not times/],
  ['1 5\n7 2', /Fix the sandbox’s text first. Line 2/],
  ['1 5\n'.repeat(300), /at most 14 segments, and this has 300/],
  ['', /segments/],
])('the cutting sandbox says why its text makes no question: %#', (text, message) => {
  const state = { workings: { text, ends: 'inclusive', rule: 'busiest' } };
  expect(() => offersFor(everyAskable, 'cutting-sandbox', state)).toThrow(message);
});
