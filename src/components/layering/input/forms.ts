import type { TextForm } from '$components/figure/InputEditor.svelte';
import { FULL } from '$lib/layering/deck.ts';
import { unswapped } from '$lib/layering/examples/stacks.ts';
import { MAX_DRAWN, type Pair, type Stack } from '$lib/layering/schemas.ts';

const help = `Up to ${MAX_DRAWN} patterns from 0 to ${FULL - 1}, as in 1 2 1. Letters work too: a is 0.`;

export const stackForm: TextForm<Stack> = {
  label: 'A sequence, bottom first',
  help,
  rows: 1,
  format: ({ sequence }) => sequence.join(' '),
  async parse(text) {
    const { parseSequence } = await import('$lib/layering/read/parse-sequence.ts');
    return { deck: FULL, sequence: parseSequence(text, FULL, MAX_DRAWN) };
  },
};

/** For a figure that holds a sequence and what the reader's swaps have made of it. */
export const startForm: TextForm<Pair> = {
  ...stackForm,
  format: ({ stacks }) => stacks[0].join(' '),
  parse: async (text) => unswapped(await stackForm.parse(text)),
};

export const pairForm: TextForm<Pair> = {
  label: 'Two sequences, one on each line',
  help,
  rows: 2,
  format: ({ stacks }) => stacks.map((sequence) => sequence.join(' ')).join('\n'),
  async parse(text) {
    const { parsePair } = await import('$lib/layering/read/parse-sequence.ts');
    return { deck: FULL, stacks: parsePair(text, FULL, MAX_DRAWN) };
  },
};
