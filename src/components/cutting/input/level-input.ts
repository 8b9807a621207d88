import type { TextForm } from '$components/figure/InputEditor.svelte';
import { recallGame, type SavedGame } from '$components/game/saved-game.ts';
import { cuttingGame } from '$lib/cutting/game.ts';
import { whyNotDrawn, type Level } from '$lib/cutting/level.ts';
import { formatSegments } from '$lib/cutting/segment.ts';
import { InputError } from '$lib/input-error.ts';

export const levelForm: TextForm<Level> = {
  label: 'Segments',
  help: 'One a line, start then end: 3 7',
  format: (level) => formatSegments(level),
  async parse(text) {
    const level = (await import('$lib/cutting/read/segments.ts')).parseSegments(text);
    if (level.length === 0) throw new InputError('Write at least one segment, such as “3 7”.');
    const problem = whyNotDrawn(level);
    if (problem) throw new InputError(`${problem} The sandbox can answer without one.`);
    return level;
  },
};

export const exampleLevel = (seed: number): Level => cuttingGame.generate(1 + (seed % 2), seed);

/** Call after mount. */
export const lastGame = (): SavedGame<Level, number> | undefined =>
  recallGame('cutting-game', cuttingGame);
