import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/lib/exercise/language.ts';
import { InputError, layerByFalling, orderOf, sameStack } from '../../../src/lib/index.ts';
import {
  cycleIn,
  layersOfArrows,
  longestChain,
  placeable,
  takeFree,
} from '../../../src/lib/layering/algorithms/take-free.ts';
import { stepBack, walkBackSchema } from '../../../src/lib/layering/algorithms/walk-back.ts';
import { arrowGame } from '../../../src/lib/layering/arrow-game.ts';
import {
  arrowGraphSchema,
  arrowsAlong,
  arrowsRound,
  freePatterns,
} from '../../../src/lib/layering/arrow-graph.ts';
import { FULL, tableOf } from '../../../src/lib/layering/deck.ts';
import {
  arrowsOfStack,
  BYSTANDER,
  FIRST_ARROWS,
  FIRST_STACK,
  STUCK_ARROWS,
} from '../../../src/lib/layering/examples/arrow-graphs.ts';
import { modelOrder } from '../../../src/lib/layering/exercises/shared/judge-order.ts';
import { whatIsStuck } from '../../../src/lib/layering/exercises/what-is-stuck.ts';
import { writeTheOrder } from '../../../src/lib/layering/exercises/write-the-order.ts';
import { orderWorld } from '../../../src/lib/layering/follow/order.ts';
import { narrateWalkBack } from '../../../src/lib/layering/narrate/arrows.ts';
import { takeFreeListing } from '../../../src/lib/layering/programs/listings/take-free.ts';
import { parseArrows } from '../../../src/lib/layering/read/parse-arrows.ts';
import { record } from '../../../src/lib/trace.ts';
import { follow, guessesIn } from '../../support/followed.ts';
import { expectListing } from '../../support/run-program.ts';
import { samplePrograms } from '../../support/sample-programs.ts';

const table = tableOf(FULL);
const upTo = (length) => [...Array(length).keys()];

/** With repeated arrows, and arrows from an item to itself. */
const anyGraph = fc.integer({ min: 1, max: 6 }).chain((count) =>
  fc
    .array(fc.tuple(fc.nat(count - 1), fc.nat(count - 1)), { maxLength: 8 })
    .chain((arrows) =>
      fc.constantFrom(
        arrows,
        arrows.filter(([a, b]) => a !== b),
      ),
    )
    .map((arrows) => ({ patterns: upTo(count), arrows })),
);

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first, at) =>
        permutations(items.toSpliced(at, 1)).map((rest) => [first, ...rest]),
      );
const obeys = (order, arrows) => arrows.every(([a, b]) => order.indexOf(a) < order.indexOf(b));

function expectCycle(cycle, arrows) {
  expect(cycle.length).toBeGreaterThan(0);
  expect(new Set(cycle).size).toBe(cycle.length);
  expect(arrows).toEqual(expect.arrayContaining(arrowsRound(cycle)));
}

describe('orderOf', () => {
  test('agrees with trying every order, and with the stepped version', async () => {
    const property = fc.property(anyGraph, (graph) => {
      const arrows = Object.freeze(graph.arrows.map((arrow) => Object.freeze([...arrow])));
      const result = orderOf(graph.patterns.length, arrows);
      const valid = permutations(graph.patterns).filter((order) => obeys(order, arrows));
      if (valid.length > 0) {
        expect(valid.map(String)).toContain(String(result.order));
        expect([result, cycleIn(graph)]).toEqual([{ order: placeable(graph) }, []]);
      } else {
        expect(Object.keys(result)).toEqual(['cycle']);
        expectCycle(result.cycle, arrows);
        expectCycle(cycleIn(graph), arrows);
      }
    });
    await fc.assert(property, { numRuns: 300 });
    expect(orderOf(0, [])).toEqual({ order: [] });
  });

  test('takes a chain of a million items, and a cycle of them', () => {
    const count = 1_000_000;
    const arrows = Array.from({ length: count - 1 }, (_, item) => [item + 1, item]);
    const { order } = orderOf(count, arrows);
    expect([order.length, order.every((item, at) => item === count - 1 - at)]).toEqual([
      count,
      true,
    ]);
    arrows.push([0, count - 1]);
    const { cycle } = orderOf(count, arrows);
    const follows = (item, at) => (cycle[(at + 1) % count] + 1) % count === item;
    expect([cycle.length, cycle.every(follows)]).toEqual([count, true]);
  });

  test.each([
    [-1, [], 'whole number from 0 to 10,000,000'],
    [2.5, [], 'whole number'],
    ['3', [], 'whole number'],
    [1e12, [], '10,000,000'],
    [3, null, 'a list of arrows'],
    [3, [[0, 1], [2]], 'Arrow 2 must be a pair'],
    [3, [null], 'Arrow 1 must be a pair'],
    [3, [[0, '1']], 'Arrow 1 must be a pair'],
    [3, [[0, 3]], 'Arrow 1 names item 3, but the items are 0 to 2.'],
    [3, [[-1, 2]], 'item -1'],
    [0, [[0, 0]], 'there are no items'],
  ])('refuses %j and %j', (count, arrows, message) => {
    expect(() => orderOf(count, arrows)).toThrow(InputError);
    expect(() => orderOf(count, arrows)).toThrow(message);
  });
});

test('the arrows of a stack give that stack again, and the layers that falling gives', async () => {
  await fc.assert(
    fc.property(fc.shuffledSubarray(upTo(FULL), { minLength: 1 }), (stack) => {
      const graph = { patterns: stack.toSorted(), arrows: arrowsOfStack(stack) };
      expect(sameStack(placeable(graph), stack, table)).toBe(true);
      expect(layersOfArrows(graph)).toEqual(layerByFalling(stack, table));
    }),
  );
});

test('there are as many layers as patterns in the longest chain', async () => {
  await fc.assert(
    fc.property(anyGraph, ({ patterns, arrows: all }) => {
      const arrows = all.filter(([a, b]) => a < b);
      const from = (item) =>
        1 + Math.max(0, ...arrows.filter(([a]) => a === item).map(([, b]) => from(b)));
      const chain = longestChain({ patterns, arrows });
      expect(arrows).toEqual(expect.arrayContaining(arrowsAlong(chain)));
      expect(chain).toHaveLength(Math.max(...patterns.map(from)));
      expect(layersOfArrows({ patterns, arrows })).toHaveLength(chain.length);
    }),
  );
});

test('the lesson’s example is as its prose says', () => {
  expect(FIRST_ARROWS.patterns.toSorted()).toEqual(FIRST_STACK.toSorted());
  expect(freePatterns(FIRST_ARROWS, [])).toHaveLength(2);
  expect(STUCK_ARROWS.arrows.at(-1)).toEqual([6, 7]);
  expect([placeable(STUCK_ARROWS).length, STUCK_ARROWS.patterns.length]).toEqual([2, 7]);
  expect(cycleIn(STUCK_ARROWS).toSorted()).toEqual([2, 6, 7]);
  expect(STUCK_ARROWS.arrows.filter(([from]) => from === BYSTANDER)).toEqual([]);
});

test('a walk backwards refuses a missing arrow, and ends at a cycle', () => {
  const after = (...picks) => picks.reduce(stepBack, { graph: STUCK_ARROWS, trail: [] });
  expect(after(3, 7)).toMatchObject({ trail: [3], refused: 7 });
  expect(after(3, 6, 1).trail).toEqual([3, 6]);
  const { graph, trail } = after(3, 9, 2, 7, 6, 2);
  expect(narrateWalkBack(graph, trail)).toContain('2 → 6 → 7 → 2');
  expect(
    [trail, [3, 7], [1], [11]].map((each) => v.is(walkBackSchema, { graph, trail: each })),
  ).toEqual([true, false, false, false]);
});

describe('the game', () => {
  test.each([...arrowGame.levels.keys()])('level %i is won by following its hints', (level) => {
    for (const seed of upTo(12)) {
      const graph = v.parse(arrowGraphSchema, arrowGame.generate(level, seed));
      const picks = [];
      while (arrowGame.status(graph, picks).outcome === 'playing') {
        picks.push(Number(/\d+/.exec(arrowGame.hint(graph, picks))[0]));
      }
      expect(arrowGame.status(graph, picks).outcome).toBe('won');
      if (level < 2) expect(cycleIn(graph).length > 0).toBe(level === 1);
    }
  });

  test.each([
    [[2], 'Too soon: Corners 7 must come before Frame 2'],
    [[8, 1, 9, 3], 'No arrow leaves Diamond 3'],
    [[8, 1, 2, 7], 'No arrow leads from Frame 2 to Corners 7'],
  ])('%j loses', (picks, message) => {
    expect(arrowGame.status(STUCK_ARROWS, picks)).toEqual({
      outcome: 'lost',
      message: expect.stringContaining(message),
    });
  });

  test('refuses picks that no player could make', () => {
    for (const picks of [[0], [8, 8], [2, 8]]) {
      expect(() => arrowGame.status(FIRST_ARROWS, picks)).toThrow(InputError);
    }
  });
});

test('each question about what is stuck has one right choice', () => {
  for (const seed of upTo(100)) {
    const instance = whatIsStuck.generate(seed);
    expect(v.is(arrowGraphSchema, instance.graph)).toBe(true);
    for (const done of [[], [0], [0, 0]]) {
      const isRight = (move) => whatIsStuck.judge(instance, done, move).right;
      expect(whatIsStuck.choices(instance, done).filter(isRight)).toHaveLength(1);
    }
  }
});

describe('typed arrows', () => {
  test.each([
    '1 3\n3 10',
    '\ufeff1,3\r\n\r\n 3, 10 \r\n1 3',
    '1 -> 3 → 10 # a chain',
    '1->3, 3=>10',
    '[[1, 3], [3, 10]]',
    'b d; d k',
  ])('%j', (text) => {
    expect(parseArrows(text)).toEqual({ patterns: [1, 3, 10], arrows: arrowsAlong([1, 3, 10]) });
  });

  test.each([
    ['', 'at least one arrow'],
    ['1 3\n1 12', 'Line 2: There is no pattern “12”'],
    ['1 2, 3 4', 'a line of its own'],
    ['1 ->', 'one pattern on each side'],
    ['1 <- 2', '“<-”'],
    ['4 4', 'before itself'],
    ['1 2\n'.repeat(1e5), 'too long'],
  ])('case %# gets a message', (text, message) => expect(() => parseArrows(text)).toThrow(message));
});

test('a saved game opens whole', () => {
  const { value } = JSON.parse(readFileSync('tests/samples/layering/arrow-game-1.json', 'utf8'));
  expect(v.parse(arrowGame.puzzle, value.puzzle)).toEqual(value.puzzle);
  expect(arrowGame.status(value.puzzle, value.moves).message).toContain('You are at Tulips 6');
});

test('the listing repeats the figure', async () => {
  await expectListing(
    [FIRST_ARROWS, STUCK_ARROWS].map((graph) => ({
      listing: takeFreeListing(graph),
      steps: record(takeFree(graph)).steps,
      result: modelOrder(graph),
    })),
  );
});

test.each(LANGUAGES)(
  'a program in %s is followed, and blamed',
  { timeout: 60_000 },
  async (language) => {
    const trace = (source) =>
      follow(source, 'putInOrder', writeTheOrder.args(FIRST_ARROWS), orderWorld(FIRST_ARROWS));
    const { solution } = writeTheOrder.languages[language];
    const right = await trace(solution);
    expect(guessesIn(right.scenes())).toMatchObject({
      order: 'order',
      free: 'patterns',
      waiting: 'by pattern',
      pattern: 'pattern',
      later: 'pattern',
    });
    expect(await writeTheOrder.wentWrong(FIRST_ARROWS, right.reader, solution)).toBeUndefined();

    const { source } = samplePrograms(writeTheOrder.id, 'wrong', language).find(({ name }) =>
      name.includes('one-arrow-is-enough'),
    );
    const { reader } = await trace(source);
    const { step, reason } = await writeTheOrder.wentWrong(FIRST_ARROWS, reader, source);
    expect(source.split('\n')[reader.lineAt(step) - 1]).toMatch(/order\.(push|append)/);
    expect(reason).toContain('still waits for');
  },
);
