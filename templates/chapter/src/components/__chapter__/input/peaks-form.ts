import type { TextForm } from '$components/figure/InputEditor.svelte';
import type { Peaks } from '$lib/__chapter__/peaks.ts';
import { parsePeaks } from '$lib/__chapter__/read/parse-peaks.ts';

export const peaksForm: TextForm<Peaks> = {
  label: 'The heights',
  help: 'Whole numbers, such as 30 12 47.',
  rows: 1,
  format: (peaks) => peaks.join(' '),
  parse: parsePeaks,
};
