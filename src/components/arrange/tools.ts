// Everything that arranging needs. A page loads it when “Arrange it” is chosen.
import { readPuzzle, type Puzzle } from '$lib/exercise/arrange-puzzle.ts';
import { arrangementIn, sourceOf } from '$lib/exercise/arrangement.ts';
import { hasSeenLines } from '$lib/exercise/how-written.ts';
import type { Language } from '$lib/exercise/program.ts';
import type { CodeText } from '$lib/exercise/types.ts';
import type { ExerciseRecord } from '$lib/progress/record.ts';

export { default as Arranger } from './Arranger.svelte';

const FILES = import.meta.glob<string>('../../lib/*/programs/*/generated/lines.*.ts', {
  eager: true,
  import: 'default',
});

export function puzzleFor(id: string, language: Language): Puzzle {
  const wanted = `${id}.${language === 'python' ? 'py' : 'js'}`;
  const path = Object.keys(FILES).find(
    (each) =>
      each.replace(/.*\/([^/]+)\/programs\/(.+)\/generated\/lines(.+)\.ts$/, '$1-$2$3') === wanted,
  );
  if (!path) throw new Error(`${id} has no lines to arrange in its programs folder.`);
  return readPuzzle(FILES[path], language);
}

/** The parts of the exercise's text that are different when it is arranged. */
export function textFor(puzzle: Puzzle): Partial<CodeText> {
  const { prompt, hints, answer } = puzzle;
  return { ...(prompt && { prompt }), ...(hints && { hints }), solution: sourceOf(puzzle, answer) };
}

/** Undefined until the learner has asked to see the lines. */
export function sourceFor(puzzle: Puzzle, record: ExerciseRecord): string | undefined {
  return hasSeenLines(record) ? sourceOf(puzzle, arrangementIn(puzzle, record)) : undefined;
}
