import type { TextForm } from '$components/figure/InputEditor.svelte';
import type { PrizeLevel } from '$lib/cutting/prizes.ts';

export const prizesForm: TextForm<PrizeLevel> = {
  label: 'Segments',
  help: 'One a line: start, end, then prize: 3 7 5',
  format: (level) => level.map(({ start, end, prize }) => `${start} ${end} ${prize}`).join('\n'),
  parse: async (text) => (await import('$lib/cutting/read/prizes.ts')).readPrizes(text),
};

/** For an input that holds more than its level. */
export function formWithPrizes<Input extends { level: PrizeLevel }>(
  withLevel: (level: PrizeLevel) => Input,
): TextForm<Input> {
  return {
    ...prizesForm,
    format: ({ level }) => prizesForm.format(level),
    parse: async (text, { current, note }) =>
      withLevel(await prizesForm.parse(text, { current: current.level, note })),
  };
}
