import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { tableOf } from '../../../src/lib/layering/deck.ts';
import { rules } from '../../../src/lib/layering/game.ts';
import { outline } from '../../../src/components/layering/drawing/outline.ts';
import { paint } from '../../../src/lib/layering/paint.ts';
import { samenessOf } from '../../../src/lib/layering/algorithms/sameness.ts';
import { BLANK, facetsOf, shapeOfRegion } from '../../../src/lib/layering/shape.ts';
import { FIRST_SANDBOX, withoutPattern, sandboxSchema } from '../../../src/lib/layering/sandbox.ts';
import { checked } from '../../../src/lib/schema.ts';
import { altered, expectResultOrInputError } from '../../support/damage.ts';

const sample = (name) =>
  JSON.parse(readFileSync(`tests/samples/layering/${name}.json`, 'utf8')).value;

test('a saved sandbox opens', () => {
  const sandbox = v.parse(sandboxSchema, sample('sandbox-1'));
  expect(tableOf(sandbox.deck)).toEqual([[2], [2], [0, 1]]);
  expect(samenessOf(sandbox)).toEqual({ onTop: false, swaps: true, picture: true });
});

test('a saved game opens', () => {
  const { puzzle, moves } = sample('game-1');
  expect(rules.status(v.parse(rules.puzzle, puzzle), moves).outcome).toBe('won');
});

test.each([
  { deck: [], stacks: [[], []] },
  { deck: Array(13).fill(BLANK), stacks: [[], []] },
  { deck: ['g'.repeat(144)], stacks: [[], []] },
  { deck: [BLANK], stacks: [[1], []] },
  { deck: [BLANK], stacks: [[0]] },
  { deck: 99, stacks: [[0], [0]] },
  { deck: null, stacks: [[0], [0]] },
  { deck: [7], stacks: [[0], [0]] },
])('damaged sandbox %# is refused', (sandbox) => expect(v.is(sandboxSchema, sandbox)).toBe(false));

test('a stroke is repeated as the symmetry says, and can be rubbed out', () => {
  const stroke = { square: 1, bits: 0b1001, erase: false };
  expect(outline(paint(BLANK, { ...stroke, symmetry: 'none' }))).toBe('M2 0 4 0 2 2Z');
  expect(facetsOf(paint(BLANK, { ...stroke, symmetry: 'turn' }))).toHaveLength(8);
  const mirrored = paint(BLANK, { ...stroke, symmetry: 'kaleidoscope' });
  const expected = shapeOfRegion((x, y) => {
    const [off, out] = [Math.abs(x), Math.abs(y)].sort();
    return off < 5 && out + off > 10;
  });
  expect(mirrored).toBe(expected);
  expect(paint(mirrored, { ...stroke, symmetry: 'kaleidoscope', erase: true })).toBe(BLANK);
});

test('removing a pattern renumbers the later ones in both stacks', () => {
  const { deck, stacks } = withoutPattern({ ...FIRST_SANDBOX, stacks: [[3, 1, 0], [1]] }, 1);
  expect(stacks).toEqual([[2, 0], []]);
  expect(deck[2]).toBe(FIRST_SANDBOX.deck[3]);
});

test('an altered sandbox is used or refused with a message', () =>
  expectResultOrInputError(altered(sample('sandbox-1')), (sandbox) =>
    samenessOf(checked(sandboxSchema, sandbox, 'This link')),
  ));

test('an altered puzzle is played or refused with a message', () =>
  expectResultOrInputError(altered(sample('game-1').puzzle), (puzzle) =>
    rules.hint(checked(rules.puzzle, puzzle, 'This link'), []),
  ));
