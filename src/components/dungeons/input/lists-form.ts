import type { TextForm } from '$components/figure/InputEditor.svelte';
import type { Labyrinth } from '$lib/dungeons/labyrinth.ts';
import { writeLists } from '$lib/dungeons/read/write-lists.ts';

export const listsForm: TextForm<Labyrinth> = {
  label: 'Your adjacency lists',
  help: 'One room a line, as in “A: B F”. The first is the start, and a star marks the crown. A doorway that is in only one list is one-way.',
  rows: 8,
  format: writeLists,
  async parse(text, { current }) {
    const { readLists } = await import('$lib/dungeons/read/read-lists.ts');
    return readLists(text, current);
  },
};
