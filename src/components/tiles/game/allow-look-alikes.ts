import type { Swap } from '$lib/tiles/cycles.ts';
import { findLookAlikes } from '$lib/tiles/look-alikes.ts';
import { wrongPlaces } from '$lib/tiles/par.ts';
import type { Puzzle } from '$lib/tiles/puzzle.ts';
import { splitPicture } from '$lib/tiles/split.ts';
import type { GameSession } from '../../game/session.svelte.ts';
import { builtInPixels } from '../built-in-pixels.ts';

/** The rules deal a board without seeing its picture. This adds its look-alikes, before any move. */
export async function allowLookAlikes(
  session: GameSession<Puzzle, Swap>,
  puzzle: Puzzle,
): Promise<void> {
  const { picture, settings, shows } = puzzle;
  if (!picture) return;
  const groups = findLookAlikes(
    await builtInPixels(picture),
    splitPicture(settings),
    settings.border,
  );
  const isUntouched = session.puzzle === puzzle && session.moves.length === 0;
  if (
    isUntouched &&
    new Set(groups).size < groups.length &&
    wrongPlaces(shows, groups).length > 0
  ) {
    session.load({ ...puzzle, groups });
  }
}
