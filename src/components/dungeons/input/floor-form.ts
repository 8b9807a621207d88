import type { TextForm } from '$components/figure/InputEditor.svelte';
import type { PaintedFloor } from '$lib/dungeons/painted-floor.ts';
import { writeFloor } from '$lib/dungeons/read/write-floor.ts';

export const floorForm: TextForm<PaintedFloor> = {
  label: 'Your floor',
  help: 'A room is o, or S for the start, or C for the crown. Between two rooms, and below each, write a cost from 1 to 9, or x for rock.',
  rows: 9,
  format: writeFloor,
  async parse(text) {
    const { readFloor } = await import('$lib/dungeons/read/read-floor.ts');
    return readFloor(text);
  },
};
