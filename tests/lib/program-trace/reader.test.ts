import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TraceReader } from '../../../src/lib/program-trace/reader.ts';
import { toJson, toText } from '../../../src/lib/program-trace/values.ts';

/** Plays random moves on plain state, and keeps both the trace and a full copy of each state. */
function play(moves) {
  const frames = [{ line: 1, variables: new Map() }];
  const [lists, printed, steps, states] = [[[], []], [], [], []];
  for (const [kind, a, b] of moves) {
    const changes = steps.length > 0 ? [] : lists.map((_, id) => ['new', id, 'list']);
    const [frame, name, id] = [a % frames.length, `v${b % 3}`, a % 2];
    if (kind === 0) {
      frames.push({ variables: new Map() });
      changes.push(['push', 'f']);
    } else if (kind === 1 && frames.length > 1) {
      frames.pop();
      changes.push(['pop']);
    } else if (kind === 2) {
      frames[frame].variables.delete(name);
      changes.push(['unset', frame, name]);
    } else if (kind === 3) {
      printed.push(name);
      changes.push(['print', name]);
    } else {
      const splice = [b % (lists[id].length + 1), kind % 2, a];
      lists[id].splice(...splice);
      frames[0].variables.set(name, a);
      frames[frame].variables.set(name, b);
      changes.push(['splice', id, ...splice], ['set', 0, name, a], ['set', frame, name, b]);
    }
    frames.at(-1).line = b + 1;
    steps.push(['line', b + 1, ...changes]);
    states.push(structuredClone({ frames, lists, printed }));
  }
  return { reader: new TraceReader({ language: 'javascript', steps, cutShort: false }), states };
}

test('seeking, in any order, gives the state that stepping gives', async () => {
  const moves = fc.array(fc.tuple(fc.nat(9), fc.nat(50), fc.nat(50)), {
    maxLength: 900,
    size: 'max',
  });
  const property = fc.property(moves, fc.array(fc.nat(), { minLength: 30 }), (moves, seeks) => {
    const { reader, states } = play([[3, 0, 0], ...moves]);
    for (const index of seeks.map((seek) => seek % reader.length)) {
      const { frames, object, printed } = reader.at(index);
      expect({
        frames: frames.map(({ line, variables }) => ({ line, variables })),
        lists: [object(0).values, object(1).values],
        printed,
      }).toEqual(states[index]);
    }
  });
  await fc.assert(property, { numRuns: 25 });
});

function stateWith(language) {
  const objects = [
    ['tuple', undefined, null],
    ['set', undefined],
    ['dict', undefined, '__proto__', true, 1, { text: 'inf' }],
    ['object', 'Room', 'name', "it's", 'self', [3]],
    ['deque', undefined, 1, 2],
    ['list', undefined, ...Array(1000).fill(7)],
    ['function', 'f'],
  ];
  const changes = objects.flatMap(([kind, name, ...items], id) => [
    ['new', id, kind, name],
    ['splice', id, 0, 0, ...items],
  ]);
  return new TraceReader({ language, steps: [['line', 1, ...changes]], cutShort: false }).at(0);
}

test('values are written as each language writes them', () => {
  const texts = (language, ids) => ids.map((id) => toText([id], stateWith(language), 30));
  const sevens = `[${'7, '.repeat(10)}…]`;
  expect(texts('python', [0, 1, 2, 3, 4, 5])).toEqual([
    '(None,)',
    'set()',
    "{'__proto__': True, 1: inf}",
    `Room(name="it's", self=…)`,
    'deque([1, 2])',
    sevens,
  ]);
  expect(texts('javascript', [1, 2, 3, 6])).toEqual([
    'Set {}',
    "Map {'__proto__' => true, 1 => inf}",
    `Room {name: "it's", self: …}`,
    'function f',
  ]);
});

test('values become plain JSON', () => {
  const json = [0, 2, 3].map((id) => toJson([id], stateWith('python')));
  expect(JSON.stringify(json)).toBe(
    `[[null],{"1":"inf","__proto__":true},{"name":"it's","self":"…"}]`,
  );
});
