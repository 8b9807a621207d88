import { MOST_STRIPS, type RowPuzzle } from '$lib/tiles/examples/rows.ts';
import type { TextForm } from '$components/figure/InputEditor.svelte';

export const rowForm: TextForm<RowPuzzle> = {
  label: 'The strips, from the left',
  help: `The numbers from 1 up to at most ${MOST_STRIPS}, in any order, such as “3 1 4 2”.`,
  rows: 1,
  format: ({ row }) => row.join(' '),
  async parse(text, { current }) {
    const { parseRow } = await import('$lib/tiles/read/parse-row.ts');
    return { ...current, row: parseRow(text) };
  },
};
