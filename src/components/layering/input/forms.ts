import type { TextForm } from '$components/figure/InputEditor.svelte';
import { FULL, type Deck } from '$lib/layering/deck.ts';
import { unswapped } from '$lib/layering/examples/stacks.ts';
import { MAX_DRAWN, type Pair, type Stack } from '$lib/layering/schemas.ts';

const helpFor = (patterns: number): string =>
  `Up to ${MAX_DRAWN} patterns from 0 to ${patterns - 1}, as in 1 2 1. Letters work too: a is 0.`;
const help = helpFor(FULL);

/** Patterns that someone drew stay. Any of our own sets grows to the full one, which holds it. */
const deckAfter = (deck: Deck): Deck => (typeof deck === 'number' ? FULL : deck);
const sizeOf = (deck: Deck): number => (typeof deck === 'number' ? deck : deck.length);

export async function readStack(text: string, current: Deck): Promise<Stack> {
  const { parseSequence } = await import('$lib/layering/read/parse-sequence.ts');
  const deck = deckAfter(current);
  return { deck, sequence: parseSequence(text, sizeOf(deck), MAX_DRAWN) };
}

export const stackForm: TextForm<Stack> = {
  label: 'A sequence, bottom first',
  help,
  rows: 1,
  format: ({ sequence }) => sequence.join(' '),
  parse: (text, { current }) => readStack(text, current.deck),
};

/** For a figure that holds a sequence and what the reader's swaps have made of it. */
export const startForm: TextForm<Pair> = {
  ...stackForm,
  format: ({ stacks }) => stacks[0].join(' '),
  parse: async (text, { current }) => unswapped(await readStack(text, current.deck)),
};

export const pairForm: TextForm<Pair> = {
  label: 'Two sequences, one on each line',
  help,
  rows: 2,
  format: ({ stacks }) => stacks.map((sequence) => sequence.join(' ')).join('\n'),
  async parse(text, { current }) {
    const { parsePair } = await import('$lib/layering/read/parse-sequence.ts');
    const deck = deckAfter(current.deck);
    return { deck, stacks: parsePair(text, sizeOf(deck), MAX_DRAWN) };
  },
};

/** For a figure that may hold patterns that someone drew, of which there can be fewer. */
export const pairFormFor = (deck: Deck): TextForm<Pair> => ({
  ...pairForm,
  help: helpFor(sizeOf(deckAfter(deck))),
});
