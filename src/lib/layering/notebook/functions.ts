import * as v from 'valibot';
import { InputError } from '../../input-error.ts';
import { define } from '../../notebook/course/define.ts';
import {
  listOf,
  named,
  optional,
  parameter,
  seed,
  whole,
  type Parameter,
} from '../../notebook/course/parameters.ts';
import type { CallContext } from '../../notebook/course/types.ts';
import { createRandom } from '../../random.ts';
import { sameJson } from '../../same-json.ts';
import { checked } from '../../schema.ts';
import { formatNumber } from '../../words.ts';
import { layerByFalling, layerOnTop, sameStack } from '../algorithms/layers.ts';
import { orderGraph } from '../algorithms/orders.ts';
import { CLASSIC, FULL, tableOf, type Deck } from '../deck.ts';
import { FALLING_EXAMPLE, ORDERS_EXAMPLE, SWAPS_EXAMPLE } from '../examples/stacks.ts';
import { samePicture } from '../picture.ts';
import { FIRST_SANDBOX, sandboxSchema } from '../sandbox.ts';
import { deckSchema, MAX_STACK, stackSchema } from '../schemas.ts';
import { checkSequence, checkTable, type Sequence } from '../table.ts';
import { canDrawLayers, layersDrawing, MOST_IN_A_LAYER, stacksDrawing } from './drawings.ts';

const [MOST_PATTERNS, LONGEST_SEQUENCE, MOST_ORDERS] = [1000, 100_000, 20_000];

const pattern = whole(0, MOST_PATTERNS - 1);
const sequence = listOf(pattern, 'patterns', LONGEST_SEQUENCE);
const shortSequence = listOf(pattern, 'patterns', MAX_STACK);
const table = listOf(listOf(pattern, 'patterns', MOST_PATTERNS), 'rows of patterns', MOST_PATTERNS);
const patterns = optional(whole(1, FULL), CLASSIC);

const shapes: Parameter<Deck> = optional(
  parameter<Deck>(
    'the shapes from the layering sandbox',
    (value) => Array.isArray(value) && v.is(deckSchema, value),
  ),
  FULL,
);

const EXAMPLES = { swaps: SWAPS_EXAMPLE, falling: FALLING_EXAMPLE, orders: ORDERS_EXAMPLE };

function inDeck<T extends Sequence>(deck: Deck, ...sequences: T[]): T[] {
  for (const each of sequences) checkSequence(each, tableOf(deck));
  return sequences;
}

export const functions = {
  patternTable: define({ patterns }, ({ patterns }) => tableOf(patterns)),
  exampleSequence: define(
    { name: optional(named(EXAMPLES), SWAPS_EXAMPLE) },
    ({ name: example }) => example,
  ),
  randomSequence: define(
    {
      length: optional(whole(0, LONGEST_SEQUENCE), 6),
      patterns: optional(whole(1, MOST_PATTERNS), CLASSIC),
      seed,
    },
    ({ length, patterns, seed }) => {
      const random = createRandom(seed);
      return Array.from({ length }, () => random.int(0, patterns - 1));
    },
  ),
  layerOnTop: define({ sequence, table }, ({ sequence, table }) => layerOnTop(sequence, table)),
  layerByFalling: define({ sequence, table }, ({ sequence, table }) =>
    layerByFalling(sequence, table),
  ),
  sameStack: define({ a: sequence, b: sequence, table }, ({ a, b, table }) =>
    sameStack(a, b, table),
  ),
  samePicture: define({ a: sequence, b: sequence, shapes }, ({ a, b, shapes }) => {
    inDeck(shapes, a, b);
    return samePicture(shapes, a, b);
  }),
  allOrders: define({ sequence: shortSequence, table }, ({ sequence, table }) => {
    checkTable(table);
    checkSequence(sequence, table);
    const graph = orderGraph(sequence, table, MOST_ORDERS);
    if (!graph)
      throw new InputError(
        `This stack has over ${formatNumber(MOST_ORDERS)} sequences, which is the limit.`,
      );
    return graph.orders;
  }),
  drawStack: define({ sequence: shortSequence, shapes }, ({ sequence, shapes: deck }, { show }) =>
    show(stacksDrawing.of({ deck, stacks: inDeck(deck, sequence) })),
  ),
  drawLayers: define(
    { layers: listOf(shortSequence, 'layers', MAX_STACK), shapes },
    ({ layers, shapes: deck }, { show }) => {
      if (!canDrawLayers(layers)) {
        throw new InputError(
          `A drawing holds ${MAX_STACK} patterns, with 1 to ${MOST_IN_A_LAYER} in each layer.`,
        );
      }
      show(layersDrawing.of({ deck, towers: [inDeck(deck, ...layers)] }));
    },
  ),
};

export const sandboxes = {
  layering(stored: unknown) {
    const { deck, stacks } =
      stored === undefined ? FIRST_SANDBOX : checked(sandboxSchema, stored, 'The sandbox');
    return { sequences: stacks, table: tableOf(deck), shapes: deck };
  },
};

export const followers = {
  /** One sequence or two, and then the table of the course's patterns or of the sandbox's. */
  'layering/layers'(args: readonly unknown[], context: CallContext) {
    const [sequences, given] = [args.slice(0, -1), args.at(-1)];
    if (!Array.isArray(given) || sequences.length === 0 || sequences.length > 2) return undefined;
    const own = v.safeParse(sandboxSchema, context.sandboxes.layering);
    const decks: Deck[] = own.success ? [given.length, own.output.deck] : [given.length];
    const deck = decks.find((each) => v.is(deckSchema, each) && sameJson(tableOf(each), given));
    const fits = sequences.every((sequence) => v.is(stackSchema(MAX_STACK), { deck, sequence }));
    return deck && fits ? { deck, sequences } : undefined;
  },
};
