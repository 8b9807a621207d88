import type { TextForm } from '$components/figure/InputEditor.svelte';
import { MOST_QUESTIONS, type Match } from '$lib/cutting/algorithms/opponent.ts';
import { FEWEST_CUTS, MOST_CUTS, type Loss } from '$lib/cutting/examples/lost-games.ts';
import { formatNumber } from '$lib/words.ts';

const CUTS = { what: 'The number of cuts', min: FEWEST_CUTS, max: MOST_CUTS };

export const lossForm: TextForm<Loss> = {
  label: 'The number of cuts, and which of them is fatal',
  help: `Two numbers, as in 100 37. A game has up to ${formatNumber(MOST_CUTS)} cuts.`,
  rows: 1,
  format: ({ count, fatal }) => `${count} ${fatal}`,
  async parse(text) {
    const { checkWithin, parseTwoNumbers } = await import('$lib/cutting/read/two-numbers.ts');
    const [count, fatal] = parseTwoNumbers(text, '100 37');
    return {
      count: checkWithin(count, CUTS),
      fatal: checkWithin(fatal, { what: 'The fatal cut', min: 1, max: count }),
    };
  },
};

export const matchForm: TextForm<Match> = {
  label: 'The number of cuts, and the number of questions',
  help: `Two numbers, as in 9 3. Up to ${formatNumber(MOST_CUTS)} cuts and ${MOST_QUESTIONS} questions.`,
  rows: 1,
  format: ({ count, allowed }) => `${count} ${allowed}`,
  async parse(text) {
    const { checkWithin, parseTwoNumbers } = await import('$lib/cutting/read/two-numbers.ts');
    const [count, allowed] = parseTwoNumbers(text, '9 3');
    const questions = { what: 'The number of questions', min: 1, max: MOST_QUESTIONS };
    return { count: checkWithin(count, CUTS), allowed: checkWithin(allowed, questions), asked: [] };
  },
};
