import type { TextForm } from '$components/figure/InputEditor.svelte';
import { recallGame, type SavedGame } from '$components/game/saved-game.ts';
import { cuttingGame } from '$lib/cutting/game.ts';
import type { Level } from '$lib/cutting/level.ts';
import { formatSegments } from '$lib/cutting/segment.ts';

export const levelForm: TextForm<Level> = {
  label: 'Segments',
  help: 'One a line, start then end: 3 7',
  format: (level) => formatSegments(level),
  parse: async (text, { note }) =>
    (await import('./read-typed-level.ts')).readTypedLevel(text, note),
};

/** For an input that holds more than its level. */
export function formWithLevel<Input extends { level: Level }>(
  withLevel: (level: Level) => Input,
): TextForm<Input> {
  return {
    ...levelForm,
    format: ({ level }) => levelForm.format(level),
    parse: async (text, { current, note }) =>
      withLevel(await levelForm.parse(text, { current: current.level, note })),
  };
}

export const exampleLevel = (seed: number): Level => cuttingGame.generate(1 + (seed % 2), seed);

/** Call after mount. */
export const lastGame = (): SavedGame<Level, number> | undefined =>
  recallGame('cutting-game', cuttingGame);
